//! Tries every choice of houses.

fn rob(nums: Vec<i32>) -> i32 {
    best_from(&nums, 0, false)
}

fn best_from(nums: &[i32], house: usize, has_first: bool) -> i32 {
    if house >= nums.len() || has_first && house == nums.len() - 1 {
        return 0;
    }
    let taken = nums[house] + best_from(nums, house + 2, has_first || house == 0);
    max(taken, best_from(nums, house + 1, has_first))
}
