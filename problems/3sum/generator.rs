//! Values close enough for triples to occur, and in long arrays far enough apart to keep the answer modest.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let reach = (size + size * size / 80).min(100_000);
    let nums: Vec<_> = (0..size).map(|_| below(2 * reach as usize + 1) as i32 - reach).collect();
    format!("[{nums:?}]")
}
