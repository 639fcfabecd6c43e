//! Tries every choice of houses.

fn rob(nums: Vec<i32>) -> i32 {
    best_from(&nums, 0)
}

fn best_from(nums: &[i32], house: usize) -> i32 {
    nums.get(house).map_or(0, |money| max(money + best_from(nums, house + 2), best_from(nums, house + 1)))
}
