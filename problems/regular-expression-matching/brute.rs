//! Tries every count for each star, and remembers nothing.

fn is_match(s: String, p: String) -> bool {
    fits(s.as_bytes(), p.as_bytes())
}

fn fits(s: &[u8], p: &[u8]) -> bool {
    let Some(&item) = p.first() else { return s.is_empty() };
    let run = s.iter().take_while(|&&letter| item == b'.' || item == letter).count();
    if p.get(1) == Some(&b'*') {
        (0..=run).any(|count| fits(&s[count..], &p[2..]))
    } else {
        run > 0 && fits(&s[1..], &p[1..])
    }
}
