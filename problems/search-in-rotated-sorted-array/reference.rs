//! Finds where the low run starts, and then searches both runs.

fn search(nums: Vec<i32>, target: i32) -> i32 {
    let start = nums.partition_point(|&item| item > nums[nums.len() - 1]);
    let in_low_run = nums[start..].binary_search(&target).map(|index| start + index);
    in_low_run.or(nums[..start].binary_search(&target)).map_or(-1, |index| index as i32)
}
