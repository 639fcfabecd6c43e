//! The usual mistakes.

/// Each meeting frees up to `most` of the rooms whose meetings ended `gap` or more before it.
fn rooms(intervals: &[Vec<i32>], gap: i32, most: usize) -> i32 {
    let mut ends = BinaryHeap::new();
    for meeting in intervals {
        for _ in 0..most {
            match ends.peek() {
                Some(&Reverse(end)) if end + gap <= meeting[0] => ends.pop(),
                _ => break,
            };
        }
        ends.push(Reverse(meeting[1]));
    }
    ends.len() as i32
}

fn touching_clashes(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort();
    rooms(&intervals, 1, 1)
}

fn does_not_sort(intervals: Vec<Vec<i32>>) -> i32 {
    rooms(&intervals, 0, 1)
}

fn checks_only_the_previous(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort();
    1 + intervals.windows(2).filter(|pair| pair[1][0] < pair[0][1]).count() as i32
}

fn counts_the_last_moment(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort();
    rooms(&intervals, 0, usize::MAX)
}
