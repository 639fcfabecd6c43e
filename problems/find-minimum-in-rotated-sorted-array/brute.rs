//! Looks at every item.

fn find_min(nums: Vec<i32>) -> i32 {
    nums.into_iter().min().expect("an item")
}
