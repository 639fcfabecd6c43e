//! Notes the rows and the columns that hold a zero, and then clears them.

fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
    let cols: Vec<_> = (0..matrix[0].len()).filter(|&col| matrix.iter().any(|row| row[col] == 0)).collect();
    for row in matrix {
        if row.contains(&0) {
            row.fill(0);
        }
        cols.iter().for_each(|&col| row[col] = 0);
    }
}
