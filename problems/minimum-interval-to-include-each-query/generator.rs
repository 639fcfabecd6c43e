//! Short and long intervals, with queries at and beside their ends. The last tenth of the line stays empty.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = min(size as usize + 2, 100_000);
    let span = if count == 100_000 { 10_000_000 } else { count * [4, 10, 100][below(3)] };
    let used = span * 9 / 10;
    let mut intervals = Vec::new();
    for _ in 0..count {
        let (left, longest) = (1 + below(used), [span / count, span / 3][below(2)]);
        intervals.push([left, min(used, left + below(longest))]);
    }
    let mut query = || match below(2) {
        0 => 1 + below(span),
        _ => max(1, intervals[below(count)][below(2)] + below(3) - 1),
    };
    let queries: Vec<_> = (0..count).map(|_| query()).collect();
    format!("[{intervals:?}, {queries:?}]")
}
