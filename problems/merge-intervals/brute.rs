//! Lets each interval absorb all the merged ones that it overlaps, without sorting.

fn merge(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let mut merged: Vec<Vec<i32>> = Vec::new();
    for mut next in intervals {
        while let Some(at) = merged.iter().position(|old| old[0] <= next[1] && next[0] <= old[1]) {
            let old = merged.swap_remove(at);
            next = vec![min(old[0], next[0]), max(old[1], next[1])];
        }
        merged.push(next);
    }
    merged
}
