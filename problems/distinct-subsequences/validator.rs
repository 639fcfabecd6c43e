//! The answer fits in 32 bits.

fn validate(s: String, t: String) -> bool {
    let mut ways = vec![0_u64; t.len() + 1];
    ways[0] = 1;
    for letter in s.bytes() {
        for (j, _) in t.bytes().enumerate().rev().filter(|&(_, wanted)| wanted == letter) {
            ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
        }
    }
    ways[t.len()] <= i32::MAX as u64
}
