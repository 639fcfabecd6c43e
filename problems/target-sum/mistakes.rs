//! The usual mistakes.

fn subsets(nums: &[i32], goal: usize, is_upward: bool) -> i32 {
    let mut ways = vec![0_i32; goal + 1];
    ways[0] = 1;
    for num in nums.iter().map(|&num| num as usize) {
        for step in num..=goal {
            let sum = if is_upward { step } else { goal + num - step };
            ways[sum] = ways[sum].wrapping_add(ways[sum - num]);
        }
    }
    ways[goal]
}

fn count(nums: &[i32], target: i32, is_upward: bool) -> i32 {
    let sum: i32 = nums.iter().sum();
    if target.abs() > sum || (sum + target) % 2 == 1 {
        return 0;
    }
    subsets(nums, (sum + target) as usize / 2, is_upward)
}

fn zero_has_one_sign(mut nums: Vec<i32>, target: i32) -> i32 {
    nums.retain(|&num| num > 0);
    count(&nums, target, false)
}

fn ignores_the_parity(nums: Vec<i32>, target: i32) -> i32 {
    let sum: i32 = nums.iter().sum();
    if target.abs() > sum {
        return 0;
    }
    subsets(&nums, (sum + target) as usize / 2, false)
}

fn first_is_positive(nums: Vec<i32>, target: i32) -> i32 {
    count(&nums[1..], target - nums[0], false)
}

fn reuses_a_number(nums: Vec<i32>, target: i32) -> i32 {
    count(&nums, target, true)
}

fn negative_table_size(nums: Vec<i32>, target: i32) -> i32 {
    let sum: i32 = nums.iter().sum();
    if target > sum || (sum + target) % 2 != 0 {
        return 0;
    }
    subsets(&nums, usize::try_from((sum + target) / 2).unwrap(), false)
}
