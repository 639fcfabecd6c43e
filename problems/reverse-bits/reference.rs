//! Moves one bit at a time.

fn reverse_bits(n: i32) -> i32 {
    (0..32).fold(0, |result, bit| result << 1 | n >> bit & 1)
}
