//! The product of every subarray fits in 32 bits. Only the two extremes that end at each number can fail.

fn validate(nums: Vec<i32>) -> bool {
    let (mut high, mut low) = (1, 1);
    nums.into_iter().map(i64::from).all(|x| {
        (high, low) = (x.max(high * x).max(low * x), x.min(high * x).min(low * x));
        i32::try_from(high).is_ok() && i32::try_from(low).is_ok()
    })
}
