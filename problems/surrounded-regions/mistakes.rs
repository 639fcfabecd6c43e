//! The usual mistakes.

const STEPS: [(isize, isize); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Floods from the first `edges` of the top, left, bottom and right, and keeps only what it reaches.
fn keep(board: &mut Vec<Vec<char>>, edges: usize, steps: &[(isize, isize)]) {
    let (rows, cols) = (board.len(), board[0].len());
    let old = mem::replace(board, vec![vec!['X'; cols]; rows]);
    let mut stack: Vec<_> = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))).collect();
    stack.retain(|&(row, col)| {
        [row == 0, col == 0, row == rows - 1, col == cols - 1][..edges].contains(&true)
    });
    while let Some((row, col)) = stack.pop() {
        if row < rows && col < cols && old[row][col] != board[row][col] {
            board[row][col] = 'O';
            stack.extend(
                steps
                    .iter()
                    .map(|&(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right))),
            );
        }
    }
}

fn keeps_only_the_edge(board: &mut Vec<Vec<char>>) {
    keep(board, 4, &[])
}

fn escapes_diagonally(board: &mut Vec<Vec<char>>) {
    keep(board, 4, &STEPS)
}

fn two_edges_only(board: &mut Vec<Vec<char>>) {
    keep(board, 2, &STEPS[..4])
}

fn single_cells_only(board: &mut Vec<Vec<char>>) {
    for row in 1..board.len() - 1 {
        for col in 1..board[0].len() - 1 {
            if [board[row - 1][col], board[row + 1][col], board[row][col - 1], board[row][col + 1]]
                == ['X'; 4]
            {
                board[row][col] = 'X';
            }
        }
    }
}
