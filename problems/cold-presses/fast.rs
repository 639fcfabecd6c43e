//! Fast presses and one very slow one, so that a bound taken from the slowest makes the count overflow.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    // At half of 10^15 seconds, about 28,000 parts a second put the count between 2^63 and 2^64.
    let mut cycle: Vec<_> = (0..size.max(1)).map(|_| 1 + below(3)).collect();
    cycle[0] = 1_000_000;
    let warmup: Vec<_> = cycle.iter().map(|_| below(1_000_000_001)).collect();
    format!("[{warmup:?}, {cycle:?}, {}]", 1_000_000_000 - below(1000))
}
