//! The usual mistakes.

/// Joins an interval to the last one if it starts less than `gap` after that one's end.
fn pass(intervals: Vec<Vec<i32>>, gap: i32, end: fn(i32, i32) -> i32) -> Vec<Vec<i32>> {
    let mut merged: Vec<Vec<i32>> = Vec::new();
    for next in intervals {
        match merged.last_mut() {
            Some(last) if next[0] < last[1] + gap => {
                *last = vec![min(last[0], next[0]), end(last[1], next[1])]
            }
            _ => merged.push(next),
        }
    }
    merged
}

fn does_not_sort(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    pass(intervals, 1, max)
}

fn takes_the_later_end(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    intervals.sort();
    pass(intervals, 1, |_, later| later)
}

fn keeps_touching_apart(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    intervals.sort();
    pass(intervals, 0, max)
}

fn joins_neighbours(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    intervals.sort();
    pass(intervals, 2, max)
}

fn sorts_by_end(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    intervals.sort_by_key(|interval| interval[1]);
    pass(intervals, 1, max)
}
