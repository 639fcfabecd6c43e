//! Tests each cut for a letter on both sides.

fn partition_labels(s: String) -> Vec<i32> {
    let cuts: Vec<_> =
        (0..=s.len()).filter(|&cut| !s[..cut].chars().any(|letter| s[cut..].contains(letter))).collect();
    cuts.windows(2).map(|pair| (pair[1] - pair[0]) as i32).collect()
}
