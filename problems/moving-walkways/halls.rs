//! Halls of mostly floor, with few exits, so that routes are long.

fn generate(seed: i64, size: usize) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (rows, cols, clutter) = (2 + below(size), 2 + below(size), 20 + below(50));
    let mut square = || if below(100) < clutter { ["#", "#", "<", ">", "^", "v"][below(6)] } else { "." };
    let mut hall: Vec<Vec<_>> = (0..rows).map(|_| (0..cols).map(|_| square()).collect()).collect();
    for _ in 0..=below(3) {
        hall[below(rows)][below(cols)] = "E";
    }
    format!("[{hall:?}]")
}
