//! The usual mistakes.

fn misses_the_last(mut nums: Vec<i32>) -> i32 {
    nums.sort();
    nums.chunks_exact(2).find(|pair| pair[0] != pair[1]).map_or(-1, |pair| pair[0])
}

fn trusts_neighbours(nums: Vec<i32>) -> i32 {
    nums.chunks(2).find(|pair| pair.len() == 1 || pair[0] != pair[1]).unwrap()[0]
}

fn drops_the_sign_bit(nums: Vec<i32>) -> i32 {
    (0..31).map(|bit| (nums.iter().map(|value| value >> bit & 1).sum::<i32>() % 2) << bit).sum()
}
