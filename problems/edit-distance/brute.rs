//! Tries all three edits at each mismatch, and remembers nothing.

fn min_distance(word1: String, word2: String) -> i32 {
    edits(word1.as_bytes(), word2.as_bytes())
}

fn edits(a: &[u8], b: &[u8]) -> i32 {
    if a.is_empty() || b.is_empty() {
        (a.len() + b.len()) as i32
    } else if a[0] == b[0] {
        edits(&a[1..], &b[1..])
    } else {
        1 + edits(&a[1..], b).min(edits(a, &b[1..])).min(edits(&a[1..], &b[1..]))
    }
}
