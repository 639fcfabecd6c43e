//! Accepts any palindrome in `s` that is as long as the reference's.

fn check(s: String, expected: String, actual: String) -> String {
    if !s.contains(&actual) {
        "the answer is not a substring of s".to_owned()
    } else if !actual.bytes().eq(actual.bytes().rev()) {
        "the answer is not a palindrome".to_owned()
    } else if actual.len() != expected.len() {
        format!(
            "the answer has length {}, but the longest palindrome has length {}",
            actual.len(),
            expected.len()
        )
    } else {
        String::new()
    }
}
