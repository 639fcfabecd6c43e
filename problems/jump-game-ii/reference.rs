//! Counts the ranges of positions that need equally many jumps.

fn jump(nums: Vec<i32>) -> i32 {
    let (mut jumps, mut end, mut reach) = (0, 0, 0);
    for at in 0..nums.len() - 1 {
        reach = max(reach, at + nums[at] as usize);
        if at == end {
            jumps += 1;
            end = reach;
        }
    }
    jumps
}
