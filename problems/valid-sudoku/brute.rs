//! Compares every pair of cells.

fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
    let cells = board.concat();
    let share_a_group =
        |a: usize, b: usize| a / 9 == b / 9 || a % 9 == b % 9 || a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
    (0..81).all(|a| cells[a] == '.' || (0..a).all(|b| cells[a] != cells[b] || !share_a_group(a, b)))
}
