//! Turns the matrix upside down, and then transposes it.

fn rotate(matrix: &mut Vec<Vec<i32>>) {
    matrix.reverse();
    for row in 0..matrix.len() {
        for col in 0..row {
            (matrix[row][col], matrix[col][row]) = (matrix[col][row], matrix[row][col]);
        }
    }
}
