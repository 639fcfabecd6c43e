//! Counts the subsets that can take the minus sign.

fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
    let excess = nums.iter().sum::<i32>() - target;
    if excess < 0 || excess % 2 == 1 {
        return 0;
    }
    let goal = excess as usize / 2;
    let mut ways = vec![0; goal + 1];
    ways[0] = 1;
    for num in nums {
        for sum in (num as usize..=goal).rev() {
            ways[sum] += ways[sum - num as usize];
        }
    }
    ways[goal]
}
