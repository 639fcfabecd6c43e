//! Values that coil through the rows or slope away from one cell, since random values give only short paths.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let m = size as usize;
    let n = if m == 200 { m } else { 1 + below(m + 2).min(199) };
    // The largest is a clean coil, which has the longest path of all.
    let (is_coil, noise) = if m == 200 { (true, 1) } else { (below(2) == 0, 1 + below(4)) };
    let (centre, is_falling) = ((below(m), below(n)), below(2) == 0);
    let mut value = |row: usize, col: usize| {
        let along = if row % 2 == 0 { col } else { n - 1 - col };
        let height = if is_coil { row * n + along } else { row.abs_diff(centre.0) + col.abs_diff(centre.1) };
        let height = (height + below(noise)) as i32;
        if is_falling {
            i32::MAX - height
        } else {
            height
        }
    };
    let matrix: Vec<Vec<_>> = (0..m).map(|row| (0..n).map(|col| value(row, col)).collect()).collect();
    format!("[{matrix:?}]")
}
