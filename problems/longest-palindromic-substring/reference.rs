//! Grows a palindrome from each centre.

fn longest_palindrome(s: String) -> String {
    let (text, mut best) = (s.as_bytes(), 0..0);
    for centre in 1..2 * text.len() {
        let (mut start, mut end) = (centre / 2, (centre + 1) / 2);
        while start > 0 && end < text.len() && text[start - 1] == text[end] {
            (start, end) = (start - 1, end + 1);
        }
        if end - start > best.len() {
            best = start..end;
        }
    }
    s[best].to_owned()
}
