//! Shuffled meetings that never clash. Half the time, one then runs just into the next.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = min(size as usize + 2, 10_000);
    let step = [2, 5, 500_000 / count][below(3)];
    let (mut intervals, mut end) = (Vec::new(), 0);
    for _ in 0..count {
        let start = end + below(2) * below(step);
        end = start + 1 + below(step);
        intervals.push([start, end]);
    }
    if below(2) == 0 {
        let at = below(count - 1);
        intervals[at][1] = intervals[at + 1][0] + 1;
    }
    toolkit::random::shuffle(&mut intervals, &mut below);
    format!("[{intervals:?}]")
}
