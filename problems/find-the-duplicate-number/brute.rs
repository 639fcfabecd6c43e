//! Counts each value in the whole array.

fn find_duplicate(nums: Vec<i32>) -> i32 {
    (1..nums.len() as i32)
        .max_by_key(|value| nums.iter().filter(|item| *item == value).count())
        .expect("a value")
}
