//! Searches a copy along the row and the column of each cell.

fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
    let old = matrix.clone();
    for row in 0..old.len() {
        for col in 0..old[0].len() {
            if old[row].contains(&0) || old.iter().any(|other| other[col] == 0) {
                matrix[row][col] = 0;
            }
        }
    }
}
