//! Keeps the furthest reachable position.

fn can_jump(nums: Vec<i32>) -> bool {
    let mut reach = 0;
    for (at, length) in (0..).zip(nums) {
        if at > reach {
            return false;
        }
        reach = max(reach, at + length);
    }
    true
}
