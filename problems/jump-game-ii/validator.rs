//! The last position can be reached.

fn validate(nums: Vec<i32>) -> bool {
    let mut reach = 0;
    (0..).zip(nums).all(|(at, length)| {
        let is_reached = at <= reach;
        reach = max(reach, at + length);
        is_reached
    })
}
