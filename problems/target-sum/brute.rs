//! Tries every choice of signs.

fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
    choices(&nums, target)
}

fn choices(nums: &[i32], target: i32) -> i32 {
    let Some((num, rest)) = nums.split_first() else { return (target == 0) as i32 };
    choices(rest, target - num) + choices(rest, target + num)
}
