//! Walks the four diagonals, a square at a time.

use std::hint::black_box;

fn giant_bishop_moves(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32) -> i32 {
    if (start_row + start_col) % 2 != (end_row + end_col) % 2 {
        return -1;
    }
    for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        let (mut row, mut col) = (start_row, start_col);
        while (0..n).contains(&row) && (0..n).contains(&col) {
            // The optimiser must not replace the walk with a formula.
            if black_box((row, col)) == (end_row, end_col) {
                return i32::from(row != start_row);
            }
            (row, col) = (row + down, col + right);
        }
    }
    2
}
