//! Searches the array for each number.

fn missing_number(nums: Vec<i32>) -> i32 {
    (0..).find(|number| !nums.contains(number)).expect("a missing number")
}
