//! Walks every rising path.

fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
    let n = matrix[0].len();
    (0..matrix.len() * n).map(|at| longest(&matrix, at / n, at % n)).max().unwrap()
}

fn longest(matrix: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let beside = [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
    let greater = beside
        .into_iter()
        .filter(|&(r, c)| r < matrix.len() && c < matrix[0].len() && matrix[r][c] > matrix[row][col]);
    1 + greater.map(|(r, c)| longest(matrix, r, c)).max().unwrap_or(0)
}
