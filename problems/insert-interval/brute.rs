//! Keeps the starts and ends that no other interval reaches across, and pairs them in order.

fn insert(mut intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
    intervals.push(new_interval);
    let starts = intervals
        .iter()
        .map(|one| one[0])
        .filter(|&at| !intervals.iter().any(|other| other[0] < at && at <= other[1]));
    let ends = intervals
        .iter()
        .map(|one| one[1])
        .filter(|&at| !intervals.iter().any(|other| other[0] <= at && at < other[1]));
    BTreeSet::from_iter(starts)
        .into_iter()
        .zip(BTreeSet::from_iter(ends))
        .map(|(start, end)| vec![start, end])
        .collect()
}
