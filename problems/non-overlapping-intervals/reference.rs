//! Always keeps the interval that ends first.

fn erase_overlap_intervals(intervals: Vec<Vec<i32>>) -> i32 {
    let mut by_end: Vec<_> = intervals.iter().map(|interval| (interval[1], interval[0])).collect();
    by_end.sort_unstable();
    let (mut free_from, mut removed) = (i32::MIN, 0);
    for (end, start) in by_end {
        if start >= free_from {
            free_from = end;
        } else {
            removed += 1;
        }
    }
    removed
}
