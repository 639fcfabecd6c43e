//! Tries every pair of walls.

fn max_area(height: Vec<usize>) -> usize {
    let mut best = 0;
    for right in 0..height.len() {
        for left in 0..right {
            best = best.max((right - left) * height[left].min(height[right]));
        }
    }
    best
}
