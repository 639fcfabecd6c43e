//! Every number that is present cancels itself.

fn missing_number(nums: Vec<i32>) -> i32 {
    (1..).zip(nums).fold(0, |mixed, (number, value)| mixed ^ number ^ value)
}
