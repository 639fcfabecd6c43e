//! Values from the whole range, with few zeros, since a solution may drop those first.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let nums: Vec<_> = (0..size).map(|_| below(101)).collect();
    format!("[{nums:?}]")
}
