//! Relaxes every ferry, backwards, until nothing changes.

fn latest_departure(n: i32, ferries: Vec<Vec<i32>>, deadline: i64) -> i64 {
    let mut latest = vec![-1; n as usize];
    latest[n as usize - 1] = deadline;
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for ferry in &ferries {
            let [first, period, duration] = [ferry[2], ferry[3], ferry[4]].map(i64::from);
            let slack = latest[ferry[1] as usize] - duration - first;
            if slack >= 0 && first + slack / period * period > latest[ferry[0] as usize] {
                (latest[ferry[0] as usize], has_changed) = (first + slack / period * period, true);
            }
        }
    }
    latest[0]
}
