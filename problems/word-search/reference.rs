//! Searches depth first, with the path's cells blanked out.

fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
    let word: Vec<_> = word.chars().collect();
    (0..board.len()).any(|row| (0..board[0].len()).any(|col| spells(&mut board, row, col, &word)))
}

fn spells(board: &mut [Vec<char>], row: usize, col: usize, rest: &[char]) -> bool {
    if board.get(row).and_then(|cells| cells.get(col)) != Some(&rest[0]) {
        return false;
    }
    board[row][col] = ' ';
    let sides = [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))];
    let found = rest.len() == 1 || sides.into_iter().any(|(row, col)| spells(board, row, col, &rest[1..]));
    board[row][col] = rest[0];
    found
}
