//! Compares every pair.

fn contains_duplicate(nums: Vec<i32>) -> bool {
    (0..nums.len()).any(|second| (0..second).any(|first| nums[first] == nums[second]))
}
