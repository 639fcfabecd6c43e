//! The usual mistakes.

fn compares_neighbours(nums: Vec<i32>) -> bool {
    nums.windows(2).any(|pair| pair[0] == pair[1])
}

fn skips_the_last_pair(mut nums: Vec<i32>) -> bool {
    nums.sort_unstable();
    nums.pop();
    compares_neighbours(nums)
}

fn ignores_the_sign(nums: Vec<i32>) -> bool {
    let mut seen = HashSet::new();
    nums.iter().any(|value| !seen.insert(value.abs()))
}
