//! Bisects on the time of leaving, and for each finds the earliest arrivals by relaxing every ferry.

fn earliest_home(n: usize, ferries: &[Vec<i32>], leaving: i64) -> i64 {
    let mut earliest = vec![i64::MAX / 2; n];
    earliest[0] = leaving;
    for ferry in (0..n).flat_map(|_| ferries) {
        let [first, period, duration] = [ferry[2], ferry[3], ferry[4]].map(i64::from);
        let missed = ((earliest[ferry[0] as usize] - first).max(0) + period - 1) / period;
        earliest[ferry[1] as usize] = earliest[ferry[1] as usize].min(first + missed * period + duration);
    }
    earliest[n - 1]
}

fn latest_departure(n: i32, ferries: Vec<Vec<i32>>, deadline: i64) -> i64 {
    let (mut in_time, mut too_late) = (-1, deadline + 1);
    while too_late - in_time > 1 {
        let leaving = (in_time + too_late) / 2;
        if earliest_home(n as usize, &ferries, leaving) <= deadline {
            in_time = leaving
        } else {
            too_late = leaving
        }
    }
    in_time
}
