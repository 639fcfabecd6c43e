//! Multiplies all the other values, for each position.

fn product_except_self(nums: Vec<i32>) -> Vec<i64> {
    let without =
        |skipped| (0..nums.len()).filter(|&at| at != skipped).map(|at| i64::from(nums[at])).product();
    (0..nums.len()).map(without).collect()
}
