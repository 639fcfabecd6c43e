//! Counts in the binary text.

fn hamming_weight(n: i32) -> i32 {
    format!("{n:b}").matches('1').count() as i32
}
