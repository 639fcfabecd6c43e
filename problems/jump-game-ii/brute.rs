//! Tries every route, and remembers nothing.

fn jump(nums: Vec<i32>) -> i32 {
    fewest(&nums).expect("a route")
}

fn fewest(rest: &[i32]) -> Option<i32> {
    if rest.len() == 1 {
        return Some(0);
    }
    (1..=min(rest[0] as usize, rest.len() - 1)).filter_map(|length| Some(1 + fewest(&rest[length..])?)).min()
}
