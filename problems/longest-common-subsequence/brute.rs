//! Drops a letter of either text at each mismatch, and remembers nothing.

fn longest_common_subsequence(text1: String, text2: String) -> i32 {
    longest(text1.as_bytes(), text2.as_bytes())
}

fn longest(a: &[u8], b: &[u8]) -> i32 {
    if a.is_empty() || b.is_empty() {
        0
    } else if a[0] == b[0] {
        1 + longest(&a[1..], &b[1..])
    } else {
        max(longest(&a[1..], b), longest(a, &b[1..]))
    }
}
