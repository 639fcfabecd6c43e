//! Sorts the different values, and measures the runs between the gaps.

fn longest_consecutive(mut nums: Vec<i32>) -> usize {
    nums.sort_unstable();
    nums.dedup();
    let (mut start, mut best) = (0, 0);
    for at in 0..nums.len() {
        if at > 0 && nums[at] != nums[at - 1] + 1 {
            start = at;
        }
        best = best.max(at + 1 - start);
    }
    best
}
