//! Solves the row without the first house and the row without the last.

fn rob(nums: Vec<i32>) -> i32 {
    let row =
        |row: &[i32]| row.iter().fold((0, 0), |(before, best), money| (best, max(best, before + money))).1;
    row(&nums[1..]).max(row(&nums[..nums.len() - 1])).max(nums[0])
}
