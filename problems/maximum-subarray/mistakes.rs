//! The usual mistakes.

/// The sums that end at each position. `keeps` says whether a sum is carried on to a value.
fn sums(nums: Vec<i32>, keeps: fn(i32, i32) -> bool) -> impl Iterator<Item = i32> {
    nums.into_iter().scan(0, move |sum, value| {
        *sum = if keeps(*sum, value) { *sum + value } else { value };
        Some(*sum)
    })
}

fn allows_empty(nums: Vec<i32>) -> i32 {
    sums(nums, |sum, _| sum > 0).fold(0, max)
}

fn restarts_at_a_loss(nums: Vec<i32>) -> i32 {
    sums(nums, |sum, value| sum > 0 && value >= 0).fold(i32::MIN, max)
}

fn returns_the_last_sum(nums: Vec<i32>) -> i32 {
    sums(nums, |sum, _| sum > 0).last().expect("a value")
}

fn never_restarts(nums: Vec<i32>) -> i32 {
    sums(nums, |_, _| true).fold(i32::MIN, max)
}
