//! Tests every substring, from the longest down.

fn longest_palindrome(s: String) -> String {
    let mut pieces = (1..=s.len()).rev().flat_map(|length| s.as_bytes().windows(length));
    let found = pieces.find(|piece| piece.iter().eq(piece.iter().rev())).unwrap();
    String::from_utf8_lossy(found).into_owned()
}
