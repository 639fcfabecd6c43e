//! Halves the range that may hold the target.

fn search(nums: Vec<i32>, target: i32) -> i32 {
    nums.binary_search(&target).map_or(-1, |index| index as i32)
}
