//! Dijkstra's method backwards from home, latest time first.

use std::collections::BinaryHeap;

fn latest_departure(n: i32, ferries: Vec<Vec<i32>>, deadline: i64) -> i64 {
    let mut arriving = vec![Vec::new(); n as usize];
    ferries.iter().for_each(|ferry| arriving[ferry[1] as usize].push(ferry));
    let mut heap = BinaryHeap::from([(deadline, n - 1)]);
    while let Some((time, port)) = heap.pop() {
        if port == 0 {
            return time;
        }
        // Taking the list leaves nothing for the port's later, worse entries.
        for ferry in std::mem::take(&mut arriving[port as usize]) {
            let [first, period, duration] = [ferry[2], ferry[3], ferry[4]].map(i64::from);
            if time - duration >= first {
                heap.push((time - duration - (time - duration - first) % period, ferry[0]));
            }
        }
    }
    -1
}
