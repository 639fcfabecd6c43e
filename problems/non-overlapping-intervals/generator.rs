//! Mostly short intervals, so that many can stay, with a few long ones among them.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = min(size as usize + 2, 100_000);
    let span = min(count * [2, 4, 20][below(3)], 100_000);
    let usual = span / count * (2 + below(4));
    let mut intervals = Vec::new();
    for _ in 0..count {
        let (start, longest) = (below(span), if below(10) == 0 { span } else { usual });
        intervals.push([start, min(span, start + 1 + below(longest))].map(|at| at as i32 - span as i32 / 2));
    }
    format!("[{intervals:?}]")
}
