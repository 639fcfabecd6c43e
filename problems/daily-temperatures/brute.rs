//! Scans ahead from each day.

fn daily_temperatures(temperatures: Vec<i32>) -> Vec<usize> {
    let wait = |day: usize| temperatures[day..].iter().position(|&later| later > temperatures[day]);
    (0..temperatures.len()).map(|day| wait(day).unwrap_or(0)).collect()
}
