//! Counts upwards from every value.

fn longest_consecutive(nums: Vec<i32>) -> usize {
    let present: HashSet<_> = nums.iter().copied().collect();
    nums.iter().map(|&start| (start..).take_while(|value| present.contains(value)).count()).max().unwrap_or(0)
}
