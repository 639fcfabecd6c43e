//! A harbour with many ferries in, and many home that each improve on the one before. A search that
//! goes over a port again for each outdated entry of its heap takes quadratic time.

fn generate(seed: i64, size: i32) -> String {
    let half = i64::from(size / 2).max(1);
    let inward = (0..half).map(|index| [0, 1, index, 1000 + index, 1_000_000_000 - index]);
    let homeward = (0..half).map(|index| [1, 2, 0, 1, 2 * half - index]);
    format!("[3, {:?}, {}]", inward.chain(homeward).collect::<Vec<_>>(), 1_000_000_000_000 + seed)
}
