//! Each count of 1 bits is equally likely, where a uniform number has about 15.

fn generate(seed: i64, _size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let mut positions: Vec<u32> = (0..31).collect();
    toolkit::random::shuffle(&mut positions, &mut below);
    let n: i32 = positions[..=below(31)].iter().map(|position| 1 << position).sum();
    format!("[{n}]")
}
