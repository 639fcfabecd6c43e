//! Finds the run of overlapping intervals by binary search, and replaces it.

fn insert(mut intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
    let from = intervals.partition_point(|old| old[1] < new_interval[0]);
    let to = intervals.partition_point(|old| old[0] <= new_interval[1]);
    let merged = intervals[from..to]
        .iter()
        .fold(new_interval, |new, old| vec![min(new[0], old[0]), max(new[1], old[1])]);
    intervals.splice(from..to, [merged]);
    intervals
}
