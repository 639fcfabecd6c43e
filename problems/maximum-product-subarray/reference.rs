//! Keeps the largest and the smallest product that end at each number.

fn max_product(nums: Vec<i32>) -> i32 {
    let (mut high, mut low, mut best) = (1, 1, i32::MIN);
    for x in nums {
        (high, low) = (x.max(high * x).max(low * x), x.min(high * x).min(low * x));
        best = best.max(high);
    }
    best
}
