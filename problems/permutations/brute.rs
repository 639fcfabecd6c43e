//! Counts through every row of indexes, and keeps those with no repeat.

fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let n = nums.len();
    let indexes = |code: usize| (0..n as u32).map(move |place| code / n.pow(place) % n);
    let codes = (0..n.pow(n as u32))
        .filter(|&code| indexes(code).fold(0, |seen, index| seen | 1 << index) == (1 << n) - 1);
    codes.map(|code| indexes(code).map(|index| nums[index]).collect()).collect()
}
