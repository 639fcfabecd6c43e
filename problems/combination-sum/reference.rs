//! Lists the combinations of every sum, taking in one candidate at a time.

fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    let mut by_sum = vec![Vec::new(); target as usize + 1];
    by_sum[0].push(vec![]);
    for x in candidates {
        for sum in x..=target {
            for mut combination in by_sum[(sum - x) as usize].clone() {
                combination.push(x);
                by_sum[sum as usize].push(combination);
            }
        }
    }
    by_sum.pop().unwrap()
}
