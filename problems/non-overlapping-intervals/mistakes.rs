//! The usual mistakes.

/// Sorts by the field `side`, and keeps what starts `gap` or more after the last end.
fn removed(mut intervals: Vec<Vec<i32>>, side: usize, gap: i32, mut last_end: i32) -> i32 {
    intervals.sort_by_key(|interval| (interval[side], interval[1 - side]));
    let mut count = 0;
    for next in intervals {
        if next[0] >= last_end + gap {
            last_end = next[1];
        } else {
            count += 1;
        }
    }
    count
}

fn keeps_the_first_to_start(intervals: Vec<Vec<i32>>) -> i32 {
    removed(intervals, 0, 0, i32::MIN)
}

fn touching_overlaps(intervals: Vec<Vec<i32>>) -> i32 {
    removed(intervals, 1, 1, i32::MIN)
}

fn starts_from_zero(intervals: Vec<Vec<i32>>) -> i32 {
    removed(intervals, 1, 0, 0)
}

fn counts_overlapping_neighbours(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort_by_key(|interval| interval[1]);
    intervals.windows(2).filter(|pair| pair[1][0] < pair[0][1]).count() as i32
}
