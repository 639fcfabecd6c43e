//! Leaves out the first number, the last, or any, and shuffles the rest.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = if size > 3000 { 10_000 } else { size as usize };
    let mut nums = Vec::from_iter(0..=n);
    nums.remove([0, n, below(n + 1), below(n + 1)][seed as usize % 4]);
    toolkit::random::shuffle(&mut nums, &mut below);
    format!("[{nums:?}]")
}
