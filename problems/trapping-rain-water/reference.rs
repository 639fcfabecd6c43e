//! Moves inwards, settling the side whose tallest bar is lower.

fn trap(height: Vec<i32>) -> i32 {
    let (mut rest, mut level, mut water) = (&height[..], 0, 0);
    while let [first, .., last] = *rest {
        level = level.max(first.min(last));
        water += level - first.min(last);
        rest = if first < last { &rest[1..] } else { &rest[..rest.len() - 1] };
    }
    water
}
