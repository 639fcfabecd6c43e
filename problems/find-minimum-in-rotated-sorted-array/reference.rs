//! The least value is the first that is not above the last.

fn find_min(nums: Vec<i32>) -> i32 {
    nums[nums.partition_point(|&item| item > nums[nums.len() - 1])]
}
