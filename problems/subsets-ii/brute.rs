//! Puts every choice of positions into a set.

fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.sort();
    let chosen =
        |mask: usize| (0..nums.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| nums[bit]).collect();
    Vec::from_iter(BTreeSet::from_iter((0..1 << nums.len()).map(chosen)))
}
