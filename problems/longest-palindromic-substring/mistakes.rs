//! The usual mistakes.

/// Grows from every centre, or with a `stride` of 2 only from the characters.
fn grow(s: &str, stride: usize) -> std::ops::Range<usize> {
    let (text, mut best) = (s.as_bytes(), 0..0);
    for centre in (1..2 * text.len()).step_by(stride) {
        let (mut start, mut end) = (centre / 2, (centre + 1) / 2);
        while start > 0 && end < text.len() && text[start - 1] == text[end] {
            (start, end) = (start - 1, end + 1);
        }
        if end - start > best.len() {
            best = start..end;
        }
    }
    best
}

fn odd_centres_only(s: String) -> String {
    s[grow(&s, 2)].to_owned()
}

fn ignores_case(s: String) -> String {
    s[grow(&s.to_lowercase(), 1)].to_owned()
}

fn misses_single_characters(s: String) -> String {
    let best = grow(&s, 1);
    if best.len() == 1 && s.len() > 1 {
        String::new()
    } else {
        s[best].to_owned()
    }
}

fn common_with_the_reverse(s: String) -> String {
    let (mut shared, mut best) = (vec![0; s.len() + 1], 0..0);
    for (last, letter) in s.bytes().enumerate() {
        for (index, other) in s.bytes().enumerate() {
            shared[index] = if letter == other { shared[index + 1] + 1 } else { 0 };
            if shared[index] > best.len() {
                best = last + 1 - shared[index]..last + 1;
            }
        }
    }
    s[best].to_owned()
}
