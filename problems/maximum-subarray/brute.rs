//! Adds up every subarray afresh.

fn max_sub_array(nums: Vec<i32>) -> i32 {
    let mut best = i32::MIN;
    for start in 0..nums.len() {
        for end in start..nums.len() {
            best = max(best, nums[start..=end].iter().sum());
        }
    }
    best
}
