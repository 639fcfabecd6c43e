//! Gives each filter to the chimney where it removes most, found with a heap.

use std::collections::BinaryHeap;

fn least_soot(mut soot: Vec<f64>, percent: Vec<i32>, filters: i32) -> f64 {
    // Doubles that are not negative are ordered as their bits are.
    let entry = |soot: &[f64], at: usize| ((soot[at] * f64::from(percent[at]) / 100.0).abs().to_bits(), at);
    let mut heap: BinaryHeap<_> = (0..soot.len()).map(|at| entry(&soot, at)).collect();
    for _ in 0..filters {
        let Some((removed, at)) = heap.pop() else { break };
        soot[at] -= f64::from_bits(removed);
        heap.push(entry(&soot, at));
    }
    soot.iter().sum()
}
