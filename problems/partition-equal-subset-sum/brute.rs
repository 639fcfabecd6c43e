//! Puts each number on either side in turn.

fn can_partition(nums: Vec<i32>) -> bool {
    balances(&nums, 0)
}

fn balances(rest: &[i32], difference: i32) -> bool {
    match rest {
        [] => difference == 0,
        [x, rest @ ..] => balances(rest, difference + x) || balances(rest, difference - x),
    }
}
