//! Distinct values in any order. In half the cases, one of them is copied over another.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size as usize;
    let step = [1, 3, 2_000_000_000 / size][below(3)];
    let mut nums: Vec<_> =
        (0..size).map(|at| (at * step + below(step)) as i64 - (size * step / 2) as i64).collect();
    toolkit::random::shuffle(&mut nums, &mut below);
    if seed % 2 == 0 && size > 1 {
        nums[size - 1] = nums[below(size - 1)];
    }
    format!("[{nums:?}]")
}
