//! Multiplies out every subarray.

fn max_product(nums: Vec<i32>) -> i32 {
    (1..=nums.len()).flat_map(|length| nums.windows(length)).map(|run| run.iter().product()).max().unwrap()
}
