//! The usual mistakes.

fn skips_repeats(mut nums: Vec<i32>, k: i32) -> i32 {
    nums.sort();
    nums.dedup();
    nums[nums.len().saturating_sub(k as usize)]
}

fn counts_from_the_smallest(mut nums: Vec<i32>, k: i32) -> i32 {
    nums.sort();
    nums[k as usize - 1]
}

fn starts_from_zeros(nums: Vec<i32>, k: i32) -> i32 {
    let mut heap = BinaryHeap::from(vec![Reverse(0); k as usize]);
    for value in nums {
        heap.push(Reverse(value));
        heap.pop();
    }
    heap.peek().unwrap().0
}
