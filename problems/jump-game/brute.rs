//! Tries every route, and remembers nothing.

fn can_jump(nums: Vec<i32>) -> bool {
    arrives(&nums)
}

fn arrives(rest: &[i32]) -> bool {
    rest.len() == 1 || (1..=min(rest[0] as usize, rest.len() - 1)).any(|length| arrives(&rest[length..]))
}
