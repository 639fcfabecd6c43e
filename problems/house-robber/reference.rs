//! Keeps the best totals of the last two prefixes.

fn rob(nums: Vec<i32>) -> i32 {
    nums.iter().fold((0, 0), |(before, best), money| (best, max(best, before + money))).1
}
