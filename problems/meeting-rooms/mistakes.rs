//! The usual mistakes.

fn does_not_sort(intervals: Vec<Vec<i32>>) -> bool {
    intervals.windows(2).all(|pair| pair[0][1] <= pair[1][0])
}

fn touching_clashes(mut intervals: Vec<Vec<i32>>) -> bool {
    intervals.sort();
    intervals.windows(2).all(|pair| pair[0][1] < pair[1][0])
}

fn misses_equal_starts(mut intervals: Vec<Vec<i32>>) -> bool {
    intervals.sort();
    !intervals.windows(2).any(|pair| pair[0][0] < pair[1][0] && pair[1][0] < pair[0][1])
}

fn skips_the_last_pair(mut intervals: Vec<Vec<i32>>) -> bool {
    intervals.sort();
    intervals.pop();
    intervals.windows(2).all(|pair| pair[0][1] <= pair[1][0])
}
