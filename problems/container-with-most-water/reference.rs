//! Moves inwards from the shorter wall.

fn max_area(height: Vec<i32>) -> i32 {
    let (mut left, mut right, mut best) = (0, height.len() - 1, 0);
    while left < right {
        best = best.max((right - left) as i32 * height[left].min(height[right]));
        if height[left] < height[right] {
            left += 1;
        } else {
            right -= 1;
        }
    }
    best
}
