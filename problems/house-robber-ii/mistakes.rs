//! The usual mistakes.

fn row(houses: &[i32]) -> i32 {
    houses.iter().fold((0, 0), |(before, best), money| (best, max(best, before + money))).1
}

fn ignores_the_circle(nums: Vec<i32>) -> i32 {
    row(&nums)
}

fn always_drops_the_last(nums: Vec<i32>) -> i32 {
    max(nums[0], row(&nums[..nums.len() - 1]))
}

fn every_other_house(nums: Vec<i32>) -> i32 {
    let rows = [&nums[..nums.len() - 1], &nums[1..]];
    rows.iter()
        .map(|row| max(row.iter().step_by(2).sum(), row.iter().skip(1).step_by(2).sum()))
        .fold(nums[0], max)
}

fn loses_a_single_house(nums: Vec<i32>) -> i32 {
    max(row(&nums[1..]), row(&nums[..nums.len() - 1]))
}
