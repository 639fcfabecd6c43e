//! Fresh oranges with some gaps and a few rotten ones, so that the rot has far to go and often reaches them all.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let [rows, cols] = [(); 2].map(|()| max(2, (size as usize).saturating_sub(below(3))));
    let gaps = [0, 10, 15, 25][below(4)];
    let mut grid: Vec<Vec<_>> =
        (0..rows).map(|_| (0..cols).map(|_| i32::from(below(100) >= gaps)).collect()).collect();
    for _ in 0..=below(4) {
        grid[below(rows)][below(cols)] = 2;
    }
    format!("[{grid:?}]")
}
