//! A target that some choice of signs reaches, or now and then one that is off by 1.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let top = [3, 10, 1000 / size as usize][below(3)];
    let nums: Vec<_> = (0..size).map(|_| below(top + 1) as i32).collect();
    let total: i32 = nums.iter().map(|num| num * [1, -1][below(2)]).sum();
    let target = min(1000, total + (below(6) == 0) as i32);
    format!("[{nums:?}, {target}]")
}
