//! Sorts every substring of the right length.

fn check_inclusion(s1: String, s2: String) -> bool {
    let sorted = |letters: &[u8]| {
        let mut letters = letters.to_vec();
        letters.sort_unstable();
        letters
    };
    let wanted = sorted(s1.as_bytes());
    s2.as_bytes().windows(s1.len()).any(|window| sorted(window) == wanted)
}
