//! Many different plots that each cover most of the field.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let side = (size as usize).clamp(1, 500);
    let field: Vec<Vec<_>> = (0..side).map(|_| (0..side).map(|_| below(1_000_000_001)).collect()).collect();
    let mut margin = || below(side / 16 + 1);
    let plots: Vec<_> =
        (0..size.max(1)).map(|_| [margin(), margin(), side - 1 - margin(), side - 1 - margin()]).collect();
    format!("[{field:?}, {plots:?}]")
}
