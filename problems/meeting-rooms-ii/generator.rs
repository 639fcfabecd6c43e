//! Fills some rooms with meetings that often run back to back, and shuffles them.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = min(size as usize + 2, 10_000);
    let step = [3, 10, 500_000 / count][below(3)];
    let mut ends = vec![0; 1 + below(count / 2)];
    let mut intervals = Vec::new();
    for _ in 0..count {
        let room = below(ends.len());
        let start = ends[room] + below(2) * below(step);
        ends[room] = start + 1 + below(step);
        intervals.push([start, ends[room]]);
    }
    toolkit::random::shuffle(&mut intervals, &mut below);
    format!("[{intervals:?}]")
}
