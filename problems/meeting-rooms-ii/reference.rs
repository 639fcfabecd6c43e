//! Sweeps through the starts and ends. At equal times the ends sort first.

fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
    let mut events: Vec<_> =
        intervals.iter().flat_map(|meeting| [(meeting[0], 1), (meeting[1], -1)]).collect();
    events.sort_unstable();
    let (mut running, mut peak) = (0, 0);
    for (_, change) in events {
        running += change;
        peak = max(peak, running);
    }
    peak
}
