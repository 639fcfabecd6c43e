//! The usual mistakes.

fn zeros(matrix: &[Vec<i32>]) -> Vec<(usize, usize)> {
    let cells = (0..matrix.len()).flat_map(|row| (0..matrix[0].len()).map(move |col| (row, col)));
    cells.filter(|&(row, col)| matrix[row][col] == 0).collect()
}

fn clear(matrix: &mut [Vec<i32>], cells: &[(usize, usize)]) {
    for &(row, col) in cells {
        matrix[row].fill(0);
        matrix.iter_mut().for_each(|other| other[col] = 0);
    }
}

fn clears_at_once(matrix: &mut Vec<Vec<i32>>) {
    for row in 0..matrix.len() {
        for col in 0..matrix[0].len() {
            if matrix[row][col] == 0 {
                clear(matrix, &[(row, col)]);
            }
        }
    }
}

fn shares_the_corner(matrix: &mut Vec<Vec<i32>>) {
    let mut cells = zeros(matrix);
    if cells.iter().any(|&(row, col)| row == 0 || col == 0) {
        cells.push((0, 0));
    }
    clear(matrix, &cells);
}

fn first_zero_only(matrix: &mut Vec<Vec<i32>>) {
    let mut cells = zeros(matrix);
    cells.dedup_by_key(|cell| cell.0);
    clear(matrix, &cells);
}

/// In the end, a cell that held the mark all along is cleared with the marked ones.
fn marks_with(matrix: &mut [Vec<i32>], mark: i32) {
    let cells = zeros(matrix);
    clear(matrix, &cells);
    matrix.iter_mut().flatten().filter(|value| **value == mark).for_each(|value| *value = 0);
}

fn marks_with_minus_one(matrix: &mut Vec<Vec<i32>>) {
    marks_with(matrix, -1)
}

fn marks_with_the_least(matrix: &mut Vec<Vec<i32>>) {
    marks_with(matrix, i32::MIN)
}
