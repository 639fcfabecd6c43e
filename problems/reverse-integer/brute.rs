//! Reverses the text, and parses it.

fn reverse(x: i32) -> i32 {
    let digits: String = x.unsigned_abs().to_string().chars().rev().collect();
    let sign = if x < 0 { "-" } else { "" };
    format!("{sign}{digits}").parse().unwrap_or(0)
}
