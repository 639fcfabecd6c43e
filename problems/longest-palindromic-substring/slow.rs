//! Trims either end until a palindrome is left, and remembers nothing.

fn longest_palindrome(s: String) -> String {
    trim(&s).to_owned()
}

fn trim(s: &str) -> &str {
    if s.bytes().eq(s.bytes().rev()) {
        return s;
    }
    let (left, right) = (trim(&s[..s.len() - 1]), trim(&s[1..]));
    if left.len() >= right.len() {
        left
    } else {
        right
    }
}
