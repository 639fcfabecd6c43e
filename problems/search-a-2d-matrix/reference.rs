//! Finds the only row that can hold the target, and then searches it.

fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
    let rows = matrix.partition_point(|row| row[0] <= target);
    rows > 0 && matrix[rows - 1].binary_search(&target).is_ok()
}
