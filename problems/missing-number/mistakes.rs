//! The usual mistakes.

fn forgets_n(nums: Vec<i32>) -> i32 {
    (0..).zip(nums).fold(0, |mixed, (index, value)| mixed ^ index ^ value)
}

fn ends_at_the_largest(nums: Vec<i32>) -> i32 {
    let largest = nums.iter().copied().fold(0, max);
    largest * (largest + 1) / 2 - nums.iter().sum::<i32>()
}

fn looks_between_neighbours(mut nums: Vec<i32>) -> i32 {
    nums.sort();
    nums.windows(2).find(|pair| pair[1] - pair[0] > 1).map_or(nums.len() as i32, |pair| pair[0] + 1)
}

fn assumes_sorted(nums: Vec<i32>) -> i32 {
    (0..).zip(nums).take_while(|(index, value)| index == value).count() as i32
}
