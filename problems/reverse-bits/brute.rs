//! Reverses the binary text.

fn reverse_bits(n: i32) -> i32 {
    let digits: String = format!("{n:032b}").chars().rev().collect();
    i32::from_str_radix(&digits, 2).expect("an even number")
}
