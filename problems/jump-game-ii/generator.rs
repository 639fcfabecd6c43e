//! Random jumps, but never a 0 where no earlier jump passes.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = if size > 300 { 10_000 } else { size as usize + 3 };
    let longest = if n > 1000 { [1, 4, 30, 1000][seed as usize % 4] } else { 2 + below(2 + n / 4) };
    let rarity = [1, 1, 3][below(3)];
    let (mut nums, mut reach) = (Vec::new(), 0);
    for at in 0..n {
        let length = if at == reach && at < n - 1 {
            1 + below(longest)
        } else if below(rarity) == 0 {
            below(longest + 1)
        } else {
            0
        };
        reach = max(reach, at + length);
        nums.push(length);
    }
    format!("[{nums:?}]")
}
