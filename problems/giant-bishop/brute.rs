//! Breadth-first search over the squares.

use std::collections::VecDeque;

fn giant_bishop_moves(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32) -> i32 {
    let mut moves = vec![vec![-1; n as usize]; n as usize];
    moves[start_row as usize][start_col as usize] = 0;
    let mut queue = VecDeque::from([(start_row, start_col, 0)]);
    while let Some((row, col, so_far)) = queue.pop_front() {
        for (r, c) in (-n..n).flat_map(|step| [(row + step, col + step), (row + step, col - step)]) {
            if (0..n).contains(&r) && (0..n).contains(&c) && moves[r as usize][c as usize] == -1 {
                moves[r as usize][c as usize] = so_far + 1;
                queue.push_back((r, c, so_far + 1));
            }
        }
    }
    moves[end_row as usize][end_col as usize]
}
