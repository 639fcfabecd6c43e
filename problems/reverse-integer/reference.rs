//! Moves the digits one at a time, with checked arithmetic.

fn reverse(mut x: i32) -> i32 {
    let mut result = Some(0_i32);
    while x != 0 {
        result = result.and_then(|result| result.checked_mul(10)?.checked_add(x % 10));
        x /= 10;
    }
    result.unwrap_or(0)
}
