//! An array that can be crossed. Every other one then gets a position that no jump passes.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = if size > 300 { 10_000 } else { size as usize + 2 };
    let (longest, rarity) = (2 + below(min(n, 40)), 1 + below(3));
    let (mut nums, mut reach) = (Vec::new(), 0);
    for at in 0..n {
        let length = if at == reach && at < n - 1 {
            1 + below(longest)
        } else if below(rarity) == 0 {
            below(longest)
        } else {
            0
        };
        reach = max(reach, at + length);
        nums.push(length);
    }
    if seed % 2 == 0 {
        let wall = [n - 2, below(n - 1)][below(2)];
        for at in 0..=wall {
            nums[at] = min(nums[at], wall - at);
        }
        nums[wall + 1] = [0, 1, 100_000][below(3)];
    }
    format!("[{nums:?}]")
}
