//! The usual mistakes.

/// Intervals are apart if `gap` or more lies between them. `widen` gets the new interval and an old one.
fn add(
    intervals: Vec<Vec<i32>>,
    mut new: Vec<i32>,
    gap: i32,
    widen: fn(&[i32], &[i32]) -> Vec<i32>,
) -> Vec<Vec<i32>> {
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for old in intervals {
        if old[1] + gap <= new[0] {
            before.push(old);
        } else if new[1] + gap <= old[0] {
            after.push(old);
        } else {
            new = widen(&new, &old);
        }
    }
    [before, vec![new], after].concat()
}

fn both(new: &[i32], old: &[i32]) -> Vec<i32> {
    vec![min(new[0], old[0]), max(new[1], old[1])]
}

fn keeps_touching_apart(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
    add(intervals, new_interval, 0, both)
}

fn never_appends(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
    let is_last = intervals.iter().all(|old| old[0] <= new_interval[1]);
    let mut result = add(intervals, new_interval, 1, both);
    if is_last {
        result.pop();
    }
    result
}

fn keeps_the_new_start(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
    add(intervals, new_interval, 1, |new, old| vec![new[0], max(new[1], old[1])])
}

fn takes_the_old_end(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
    let end = intervals
        .iter()
        .rfind(|old| old[0] <= new_interval[1] && new_interval[0] <= old[1])
        .map_or(new_interval[1], |old| old[1]);
    add(intervals, vec![new_interval[0], end], 1, both)
}
