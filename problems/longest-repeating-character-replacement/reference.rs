//! Slides one window for each letter that could be kept.

fn character_replacement(s: String, k: usize) -> usize {
    let (letters, mut best) = (s.as_bytes(), 0);
    for kept in b'A'..=b'Z' {
        let (mut start, mut changes) = (0, 0);
        for (last, &letter) in letters.iter().enumerate() {
            changes += usize::from(letter != kept);
            while changes > k {
                changes -= usize::from(letters[start] != kept);
                start += 1;
            }
            best = best.max(last + 1 - start);
        }
    }
    best
}
