//! Finds the longest chain that ends at each interval, from all the earlier ones.

fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort();
    let mut chains: Vec<i32> = Vec::new();
    for next in &intervals {
        let fitting = intervals.iter().zip(&chains).filter(|(earlier, _)| earlier[1] <= next[0]);
        chains.push(1 + fitting.map(|(_, &length)| length).max().unwrap_or(0));
    }
    intervals.len() as i32 - chains.into_iter().max().unwrap()
}
