//! Gathers the positions of each value from the whole array.

fn find_duplicate(nums: Vec<i32>) -> i32 {
    let positions = |value: i32| (0..nums.len()).filter(|&at| nums[at] == value).collect::<Vec<_>>();
    (1..nums.len() as i32).max_by_key(|&value| positions(value).len()).expect("a value")
}
