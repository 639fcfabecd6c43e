//! The usual mistakes.

fn jumps_from_the_last(nums: Vec<i32>) -> i32 {
    let (mut jumps, mut end, mut reach) = (0, 0, 0);
    for (at, length) in (0..).zip(nums) {
        reach = max(reach, at + length);
        if at == end {
            jumps += 1;
            end = reach;
        }
    }
    jumps
}

fn counts_every_gain(nums: Vec<i32>) -> i32 {
    let (mut jumps, mut reach) = (0, 0);
    for (at, &length) in nums.iter().enumerate() {
        if reach < nums.len() - 1 && at + length as usize > reach {
            jumps += 1;
            reach = at + length as usize;
        }
    }
    jumps
}

/// Always lands where `worth` is greatest.
fn follow(nums: &[i32], worth: impl Fn(usize) -> usize) -> i32 {
    let (mut at, mut jumps) = (0, 0);
    while at < nums.len() - 1 {
        let reach = at + max(nums[at], 1) as usize;
        at = if reach >= nums.len() - 1 {
            reach
        } else {
            (at + 1..=reach).max_by_key(|&to| worth(to)).expect("a place")
        };
        jumps += 1;
    }
    jumps
}

fn always_jumps_furthest(nums: Vec<i32>) -> i32 {
    follow(&nums, |to| to)
}

fn lands_on_the_largest(nums: Vec<i32>) -> i32 {
    follow(&nums, |to| nums[to] as usize)
}
