//! Counts the letters of every substring.

fn character_replacement(s: String, k: usize) -> usize {
    let mut best = 0;
    for start in 0..s.len() {
        let (mut counts, mut highest) = ([0; 26], 0);
        for (length, letter) in (1..).zip(s[start..].bytes().map(|code| usize::from(code - b'A'))) {
            counts[letter] += 1;
            highest = highest.max(counts[letter]);
            if length - highest <= k {
                best = best.max(length);
            }
        }
    }
    best
}
