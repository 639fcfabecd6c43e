//! Lists the combinations of every sum, choosing how many copies of each value to take.

fn combination_sum2(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    let mut by_sum = vec![Vec::new(); target as usize + 1];
    by_sum[0].push(vec![]);
    for &value in BTreeSet::from_iter(&candidates) {
        let most = candidates.iter().filter(|&&x| x == value).count();
        for sum in (1..by_sum.len()).rev() {
            for copies in 1..=min(most, sum / value as usize) {
                for rest in by_sum[sum - copies * value as usize].clone() {
                    by_sum[sum].push([rest, vec![value; copies]].concat());
                }
            }
        }
    }
    by_sum.pop().unwrap()
}
