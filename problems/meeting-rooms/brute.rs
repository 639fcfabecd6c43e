//! Compares all pairs.

fn can_attend_meetings(intervals: Vec<Vec<i32>>) -> bool {
    intervals.iter().enumerate().all(|(at, a)| intervals[..at].iter().all(|b| a[1] <= b[0] || b[1] <= a[0]))
}
