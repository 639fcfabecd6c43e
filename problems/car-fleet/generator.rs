//! Cars of much the same speed, so that many fleets arrive. Random speeds would leave only a few.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (size, usual) = (size as usize, 1 + below(1000));
    let mut position: Vec<_> = (0..size).map(|car| 10 * car + below(10)).collect();
    toolkit::random::shuffle(&mut position, &mut below);
    let speed: Vec<_> = (0..size).map(|_| usual + usize::from(below(3) == 0)).collect();
    format!("[{}, {position:?}, {speed:?}]", 10 * size)
}
