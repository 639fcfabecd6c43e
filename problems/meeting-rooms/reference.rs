//! Compares neighbours in order of start.

fn can_attend_meetings(mut intervals: Vec<Vec<i32>>) -> bool {
    intervals.sort();
    intervals.windows(2).all(|pair| pair[0][1] <= pair[1][0])
}
