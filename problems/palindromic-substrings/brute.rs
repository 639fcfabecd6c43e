//! Tests every substring.

fn count_substrings(s: String) -> i32 {
    let pieces = (1..=s.len()).flat_map(|length| s.as_bytes().windows(length));
    pieces.filter(|piece| piece.iter().eq(piece.iter().rev())).count() as i32
}
