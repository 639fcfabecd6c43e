//! Tests every substring.

fn length_of_longest_substring(s: String) -> usize {
    let mut best = 0;
    for end in 1..=s.len() {
        for start in 0..end {
            let mut seen = [false; 128];
            if s[start..end].bytes().all(|code| !mem::replace(&mut seen[usize::from(code)], true)) {
                best = best.max(end - start);
            }
        }
    }
    best
}
