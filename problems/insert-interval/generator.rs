//! A new interval whose ends lie at or beside the ends of old ones.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (mut intervals, mut end) = (Vec::new(), 0);
    for _ in 0..max(size, 1) {
        let start = end + 1 + below(5);
        end = start + below(5);
        intervals.push([start, end]);
    }
    let first = below(intervals.len());
    let reach = [2, 5, intervals.len()][below(3)];
    let last = min(first + below(reach), intervals.len() - 1);
    let mut new = [first, last].map(|at| intervals[at][below(2)] + below(3) - 1);
    new.sort();
    format!("[{intervals:?}, {new:?}]")
}
