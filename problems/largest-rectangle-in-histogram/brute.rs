//! Tries every range of bars.

fn largest_rectangle_area(heights: Vec<usize>) -> usize {
    let mut best = 0;
    for start in 0..heights.len() {
        let mut lowest = heights[start];
        for (width, &bar) in (1..).zip(&heights[start..]) {
            lowest = lowest.min(bar);
            best = best.max(width * lowest);
        }
    }
    best
}
