//! Looks at every cell.

fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
    matrix.iter().any(|row| row.contains(&target))
}
