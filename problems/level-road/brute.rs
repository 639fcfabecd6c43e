//! Adds up every stretch.

fn level_stretches(heights: Vec<i32>, level: i32) -> i64 {
    let mut stretches = 0;
    for first in 0..heights.len() {
        let mut earth = 0;
        for (sections, &height) in (1..).zip(&heights[first..]) {
            earth += i64::from(height);
            stretches += i64::from(earth == sections * i64::from(level));
        }
    }
    stretches
}
