//! Random values. In the longest input half of them are equal, and the answer lies amid those.
//!
//! That defeats a two-way quickselect in Python. A longer run, or a long sorted input, would also defeat it in
//! compiled languages, where the known task has accepted it.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(1) as usize;
    let has_run = n == 100_000;
    let nums: Vec<_> =
        (0..n).map(|_| if has_run && below(2) == 0 { 7 } else { below(20_001) as i32 - 10_000 }).collect();
    format!("[{nums:?},{}]", if has_run { n / 2 } else { 1 + below(n) })
}
