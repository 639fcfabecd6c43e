//! Counts the shifts that cover each piece between two neighbouring times.

fn lone_periods(shifts: Vec<Vec<i32>>) -> Vec<[i32; 2]> {
    let mut times = shifts.concat();
    times.sort();
    times.dedup();
    let mut periods: Vec<[i32; 2]> = Vec::new();
    for piece in times.windows(2) {
        if shifts.iter().filter(|shift| shift[0] <= piece[0] && piece[0] < shift[1]).count() == 1 {
            match periods.last_mut() {
                Some(last) if last[1] == piece[0] => last[1] = piece[1],
                _ => periods.push([piece[0], piece[1]]),
            }
        }
    }
    periods
}
