//! Runs with small gaps between them, shuffled. Some values repeat.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size as usize;
    let first = if size < 100 { below(20) as i32 - 15 } else { below(1_800_000_000) as i32 - 900_000_000 };
    // The two largest cases have neighbouring seeds, so they get one of each style.
    let repeats_the_start = size >= 100 && seed % 2 == 0;
    let (mut nums, mut value) = (Vec::new(), first);
    for at in 0..size {
        if repeats_the_start && at % 2 == 0 {
            nums.push(first);
            continue;
        }
        nums.push(value);
        let has_gap = !repeats_the_start && below(size / 3 + 2) == 0;
        value += if has_gap { 2 } else { i32::from(below(8) > 0) };
    }
    toolkit::random::shuffle(&mut nums, &mut below);
    format!("[{nums:?}]")
}
