//! Reads the bits of each count as a choice.

fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let chosen =
        |mask: usize| (0..nums.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| nums[bit]).collect();
    (0..1 << nums.len()).map(chosen).collect()
}
