//! The usual mistakes.

/// `step` gives the new largest and smallest product, from the old ones and a number.
fn scan(nums: &[i32], step: fn(i32, i32, i32) -> (i32, i32)) -> i32 {
    let (mut high, mut low, mut best) = (nums[0], nums[0], nums[0]);
    for &x in &nums[1..] {
        (high, low) = step(high, low, x);
        best = best.max(high);
    }
    best
}

fn keeps_only_the_largest(nums: Vec<i32>) -> i32 {
    scan(&nums, |high, low, x| (x.max(high * x), low))
}

fn starts_from_zero(nums: Vec<i32>) -> i32 {
    scan(&nums, |high, low, x| (x.max(high * x).max(low * x), x.min(high * x).min(low * x))).max(0)
}

fn uses_the_new_largest(nums: Vec<i32>) -> i32 {
    scan(&nums, |high, low, x| {
        let high = x.max(high.wrapping_mul(x)).max(low.wrapping_mul(x));
        (high, x.min(high.wrapping_mul(x)).min(low.wrapping_mul(x)))
    })
}

fn never_restarts(nums: Vec<i32>) -> i32 {
    scan(&nums, |high, low, x| (max(high * x, low * x), min(high * x, low * x)))
}
