//! Streams that are random or drift upward, so that the answer keeps changing.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = size.max(1) as usize;
    let is_large = count > 200;
    let n = if is_large { count } else { below(count + 1) };
    let k = if is_large { n + 1 - below(n / 10) } else { 1 + below(n + 1) };
    let nums: Vec<_> = (0..n).map(|_| below(20_001) as i32 - 10_000).collect();
    let drift = [0, 15_000][below(2)];
    let adds: String = (0..count)
        .map(|i| format!(",[{}]", (drift * i / count + below(20_001 - drift)) as i32 - 10_000))
        .collect();
    format!("[[\"KthLargest\"{}],[[{k},{nums:?}]{adds}]]", ",\"add\"".repeat(count))
}
