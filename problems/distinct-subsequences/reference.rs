//! Counts the ways to spell each prefix of t.

fn num_distinct(s: String, t: String) -> i32 {
    // A count that saturates is no part of an answer that fits.
    let mut ways = vec![0_u64; t.len() + 1];
    ways[0] = 1;
    for letter in s.bytes() {
        for (j, _) in t.bytes().enumerate().rev().filter(|&(_, wanted)| wanted == letter) {
            ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
        }
    }
    ways[t.len()] as i32
}
