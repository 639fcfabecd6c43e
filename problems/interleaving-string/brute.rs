//! Tries both sources for each letter, and remembers nothing.

fn is_interleave(s1: String, s2: String, s3: String) -> bool {
    merges(s1.as_bytes(), s2.as_bytes(), s3.as_bytes())
}

fn merges(a: &[u8], b: &[u8], whole: &[u8]) -> bool {
    let Some((letter, rest)) = whole.split_first() else { return a.is_empty() && b.is_empty() };
    (a.first() == Some(letter) && merges(&a[1..], b, rest))
        || (b.first() == Some(letter) && merges(a, &b[1..], rest))
}
