//! The usual mistakes.

fn stops_at_zero(mut n: i32) -> i32 {
    let mut result = 0;
    while n > 0 {
        result = result << 1 | n & 1;
        n >>= 1;
    }
    result
}

fn reverses_31_bits(n: i32) -> i32 {
    (0..31).fold(0, |result, bit| result << 1 | n >> bit & 1)
}

fn shifts_after_adding(n: i32) -> i32 {
    (0..32).fold(0, |result, bit| (result | n >> bit & 1) << 1)
}

fn reverses_the_bytes(n: i32) -> i32 {
    n.swap_bytes()
}
