//! Looks up each value's partner among the earlier values.

fn two_sum(nums: Vec<i32>, target: i32) -> Vec<usize> {
    let mut earlier = HashMap::new();
    for (at, value) in nums.into_iter().enumerate() {
        if let Some(&partner) = earlier.get(&(target - value)) {
            return vec![partner, at];
        }
        earlier.insert(value, at);
    }
    unreachable!("a pair is promised")
}
