//! There are fewer than 150 combinations.

fn validate(candidates: Vec<i32>, target: i32) -> bool {
    let mut ways = vec![0; target as usize + 1];
    ways[0] = 1;
    for x in candidates.into_iter().map(|x| x as usize) {
        (x..ways.len()).for_each(|sum| ways[sum] += ways[sum - x]);
    }
    ways[target as usize] < 150
}
