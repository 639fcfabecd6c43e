//! Keeps the digits of each row, column and box as bits.

fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
    let mut seen = [0; 27];
    for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
        let Some(digit) = board[row][column].to_digit(10) else { continue };
        for group in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
            if seen[group] & 1 << digit != 0 {
                return false;
            }
            seen[group] |= 1 << digit;
        }
    }
    true
}
