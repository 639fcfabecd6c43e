//! Floods from the edge, and keeps only what it reaches.

fn solve(board: &mut Vec<Vec<char>>) {
    let (rows, cols) = (board.len(), board[0].len());
    let old = mem::replace(board, vec![vec!['X'; cols]; rows]);
    let mut stack: Vec<_> = (0..rows).flat_map(|row| [(row, 0), (row, cols - 1)]).collect();
    stack.extend((0..cols).flat_map(|col| [(0, col), (rows - 1, col)]));
    while let Some((row, col)) = stack.pop() {
        if row < rows && col < cols && old[row][col] != board[row][col] {
            board[row][col] = 'O';
            stack.extend([
                (row + 1, col),
                (row.wrapping_sub(1), col),
                (row, col + 1),
                (row, col.wrapping_sub(1)),
            ]);
        }
    }
}
