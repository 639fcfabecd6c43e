//! Counts the meetings that are running at each start.

fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
    let running = |at: i32| intervals.iter().filter(|meeting| meeting[0] <= at && at < meeting[1]).count();
    intervals.iter().map(|meeting| running(meeting[0])).max().unwrap() as i32
}
