//! Tries every order.

fn max_coins(nums: Vec<i32>) -> i32 {
    most(&mut [&[1], &nums[..], &[1]].concat())
}

fn most(row: &mut Vec<i32>) -> i32 {
    let mut best = 0;
    for at in 1..row.len() - 1 {
        let value = row.remove(at);
        best = max(best, row[at - 1] * value * row[at] + most(row));
        row.insert(at, value);
    }
    best
}
