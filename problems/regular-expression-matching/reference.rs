//! Follows the set of positions in the text at which the items so far can end.

fn is_match(s: String, p: String) -> bool {
    let mut ends = 1_u32;
    let mut pattern = p.bytes().peekable();
    while let Some(item) = pattern.next() {
        let fitting = s.bytes().enumerate().filter(|&(_, letter)| item == b'.' || item == letter);
        let fitting: u32 = fitting.map(|(at, _)| 1 << at).sum();
        if pattern.next_if_eq(&b'*').is_some() {
            for _ in 0..s.len() {
                ends |= (ends & fitting) << 1;
            }
        } else {
            ends = (ends & fitting) << 1;
        }
    }
    ends >> s.len() == 1
}
