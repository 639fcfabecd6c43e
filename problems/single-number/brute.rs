//! Counts the copies of each value.

fn single_number(nums: Vec<i32>) -> i32 {
    *nums
        .iter()
        .find(|&value| nums.iter().filter(|&other| other == value).count() == 1)
        .expect("a single value")
}
