//! The addition that the task rules out.

fn get_sum(a: i32, b: i32) -> i32 {
    a + b
}
