//! So few zeros that some cells survive. They often lie in the first row or column.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let [rows, cols] = [0; 2].map(|_| if size > 30 { 200 } else { 2 + below(size as usize + 1) });
    let style = below(4);
    let mut value = || match style {
        0 => [i32::MIN, -1, 1, i32::MAX][below(4)],
        1 => (1 + below(i32::MAX as usize) as i32) * [1, -1][below(2)],
        _ => 1 + below(9) as i32,
    };
    let mut matrix: Vec<Vec<_>> = (0..rows).map(|_| (0..cols).map(|_| value()).collect()).collect();
    for _ in 0..=below(min(rows, cols)) {
        let [row, col] = [rows, cols].map(|side| below(side));
        matrix[row][col] = 0;
    }
    match below(6) {
        0 => matrix[0][below(cols)] = 0,
        1 => matrix[below(rows)][0] = 0,
        _ => {}
    }
    format!("[{matrix:?}]")
}
