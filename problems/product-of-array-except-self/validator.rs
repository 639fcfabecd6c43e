//! No product of some of the values leaves 32 bits. The largest in size is that of all but the zeros.

fn validate(nums: Vec<i32>) -> bool {
    nums.into_iter().try_fold(1_i32, |product, value| product.checked_mul(value.abs().max(1))).is_some()
}
