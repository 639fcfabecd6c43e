//! Splits each stretch at the balloon that bursts last.

fn max_coins(nums: Vec<i32>) -> i32 {
    let row = [&[1], &nums[..], &[1]].concat();
    let mut best = vec![vec![0; row.len()]; row.len()];
    for left in (0..row.len()).rev() {
        for right in left + 2..row.len() {
            let coins =
                |last: usize| best[left][last] + best[last][right] + row[left] * row[last] * row[right];
            best[left][right] = (left + 1..right).map(coins).max().unwrap();
        }
    }
    best[0][row.len() - 1]
}
