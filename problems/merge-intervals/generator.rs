//! Intervals short enough to leave gaps, since long random ones all merge into one.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = min(size as usize + 2, 10_000);
    let span = min(count * [3, 8, 50][below(3)], 10_000);
    let longest = span / count * (1 + below(3));
    let starts: Vec<_> = (0..count).map(|_| below(span + 1)).collect();
    let intervals: Vec<_> =
        starts.into_iter().map(|start| [start, min(span, start + below(longest + 1))]).collect();
    format!("[{intervals:?}]")
}
