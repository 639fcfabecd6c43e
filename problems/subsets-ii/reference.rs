//! Chooses how many copies of each value to take.

fn subsets_with_dup(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let mut all = vec![vec![]];
    for &value in BTreeSet::from_iter(&nums) {
        let earlier = all.clone();
        for copies in 1..=nums.iter().filter(|&&x| x == value).count() {
            all.extend(earlier.iter().map(|subset| [subset.clone(), vec![value; copies]].concat()));
        }
    }
    all
}
