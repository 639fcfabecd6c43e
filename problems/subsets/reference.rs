//! Doubles the list of subsets with each number.

fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let mut all = vec![vec![]];
    for x in nums {
        for index in 0..all.len() {
            all.push([&all[index][..], &[x]].concat());
        }
    }
    all
}
