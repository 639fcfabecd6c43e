//! Compares the counts of the letters.

fn is_anagram(s: String, t: String) -> bool {
    let counts = |text: &str| {
        let mut counts = [0; 26];
        text.bytes().for_each(|letter| counts[usize::from(letter - b'a')] += 1);
        counts
    };
    counts(&s) == counts(&t)
}
