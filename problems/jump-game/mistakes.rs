//! The usual mistakes.

fn always_jumps_furthest(nums: Vec<i32>) -> bool {
    let mut at = 0;
    while at < nums.len() - 1 && nums[at] > 0 {
        at += nums[at] as usize;
    }
    at >= nums.len() - 1
}

fn jumps_from_anywhere(nums: Vec<i32>) -> bool {
    let last = nums.len() - 1;
    last == 0 || (0..last).any(|at| at + nums[at] as usize >= last)
}

fn must_pass_the_end(nums: Vec<i32>) -> bool {
    let mut reach = 0;
    (0..).zip(nums).all(|(at, length)| {
        reach = max(reach, at + length);
        reach > at
    })
}

fn fears_every_zero(nums: Vec<i32>) -> bool {
    !nums[..nums.len() - 1].contains(&0)
}
