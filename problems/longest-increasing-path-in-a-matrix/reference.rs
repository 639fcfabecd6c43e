//! Takes the cells in order of value, and finds the longest path that ends at each.

fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
    let (m, n) = (matrix.len(), matrix[0].len());
    let mut cells: Vec<_> = (0..m * n).map(|at| (at / n, at % n)).collect();
    cells.sort_by_key(|&(row, col)| matrix[row][col]);
    let mut lengths = vec![vec![1; n]; m];
    for (row, col) in cells {
        for (r, c) in [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))]
        {
            if r < m && c < n && matrix[r][c] < matrix[row][col] {
                lengths[row][col] = max(lengths[row][col], lengths[r][c] + 1);
            }
        }
    }
    lengths.into_iter().flatten().max().unwrap()
}
