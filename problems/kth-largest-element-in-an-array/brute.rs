//! The greatest value that at least k values reach.

fn find_kth_largest(nums: Vec<i32>, k: i32) -> i32 {
    let is_reached = |value: &i32| nums.iter().filter(|&other| other >= value).count() >= k as usize;
    nums.iter().copied().filter(is_reached).max().expect("a value")
}
