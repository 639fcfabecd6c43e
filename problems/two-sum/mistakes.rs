//! The usual mistakes.

fn search(nums: &[i32], target: i32, is_considered: impl Fn(i32) -> bool) -> Vec<usize> {
    let mut earlier = HashMap::new();
    for (at, &value) in nums.iter().enumerate().filter(|(_, &value)| is_considered(value)) {
        if let Some(&partner) = earlier.get(&(target - value)) {
            return vec![partner, at];
        }
        earlier.insert(value, at);
    }
    vec![]
}

fn pairs_with_itself(nums: Vec<i32>, target: i32) -> Vec<usize> {
    let mut seen = HashMap::new();
    for (at, value) in nums.into_iter().enumerate() {
        seen.insert(value, at);
        if let Some(&partner) = seen.get(&(target - value)) {
            return vec![partner, at];
        }
    }
    vec![]
}

fn loses_positions_by_sorting(mut nums: Vec<i32>, target: i32) -> Vec<usize> {
    nums.sort_unstable();
    search(&nums, target, |_| true)
}

fn finds_the_first_copy_twice(nums: Vec<i32>, target: i32) -> Vec<usize> {
    let first_copy = |at: usize| nums.iter().position(|&value| value == nums[at]).unwrap();
    search(&nums, target, |_| true).into_iter().map(first_copy).collect()
}

fn skips_large_values(nums: Vec<i32>, target: i32) -> Vec<usize> {
    search(&nums, target, |value| value <= target)
}
