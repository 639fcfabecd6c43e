//! Tries every pair.

fn two_sum(nums: Vec<i32>, target: i32) -> Vec<usize> {
    let mut pairs = (0..nums.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs.find(|&[first, second]| nums[first] + nums[second] == target).unwrap().to_vec()
}
