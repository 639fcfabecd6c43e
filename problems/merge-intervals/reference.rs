//! Sorts by start, and extends the last merged interval or opens a new one.

fn merge(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    intervals.sort();
    let mut merged: Vec<Vec<i32>> = Vec::new();
    for next in intervals {
        match merged.last_mut() {
            Some(last) if next[0] <= last[1] => last[1] = max(last[1], next[1]),
            _ => merged.push(next),
        }
    }
    merged
}
