//! Shuffled pairs, up to the greatest length.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let mut values: Vec<i32> = (-30_000..=30_000).collect();
    toolkit::random::shuffle(&mut values, &mut below);
    let mut nums = values[1..=(size.max(1) as usize - 1) / 2].repeat(2);
    toolkit::random::shuffle(&mut nums, &mut below);
    // The known task accepts counting each value in turn, so that search must not run to the end of a long array.
    nums.insert(below(nums.len().min(8000) + 1), values[0]);
    format!("[{nums:?}]")
}
