//! A target on one of the bishop's diagonals or within two squares of it, which chance alone never gives.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(1) as usize;
    let distance = below(n);
    let mut ends = |distance: usize| {
        let low = below(n - distance);
        if below(2) == 0 {
            (low, low + distance)
        } else {
            (low + distance, low)
        }
    };
    let miss = [0, 0, 1, 2][seed as usize % 4];
    let ((start_row, end_row), (start_col, end_col)) = (ends(distance), ends(distance.saturating_sub(miss)));
    format!("{:?}", [n, start_row, start_col, end_row, end_col])
}
