//! Marks the sums that a subset can have.

fn can_partition(nums: Vec<i32>) -> bool {
    let total = nums.iter().sum::<i32>() as usize;
    let mut reachable = vec![false; total / 2 + 1];
    reachable[0] = true;
    for x in nums.into_iter().map(|x| x as usize) {
        for sum in (x..=total / 2).rev() {
            reachable[sum] |= reachable[sum - x];
        }
    }
    total % 2 == 0 && reachable[total / 2]
}
