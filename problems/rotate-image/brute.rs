//! Builds each new row from a column, read upward.

fn rotate(matrix: &mut Vec<Vec<i32>>) {
    *matrix = (0..matrix.len()).map(|col| matrix.iter().rev().map(|row| row[col]).collect()).collect();
}
