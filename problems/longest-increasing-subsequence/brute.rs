//! Tries every rising subsequence.

fn length_of_lis(nums: Vec<i32>) -> i32 {
    longest(&nums, i32::MIN)
}

fn longest(rest: &[i32], last: i32) -> i32 {
    let nexts = (0..rest.len()).filter(|&next| rest[next] > last);
    nexts.map(|next| 1 + longest(&rest[next + 1..], rest[next])).max().unwrap_or(0)
}
