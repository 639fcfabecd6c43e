//! Breadth-first search over the squares.

use std::collections::VecDeque;

const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn min_moves(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32) -> i32 {
    let mut seen = vec![false; (n * n) as usize];
    seen[(start_row * n + start_col) as usize] = true;
    let mut queue = VecDeque::from([(start_row, start_col, 0)]);
    while let Some((row, col, moves)) = queue.pop_front() {
        if (row, col) == (end_row, end_col) {
            return moves;
        }
        for (row, col) in JUMPS.map(|(down, right)| (row + down, col + right)) {
            if (0..n).contains(&row) && (0..n).contains(&col) && !seen[(row * n + col) as usize] {
                seen[(row * n + col) as usize] = true;
                queue.push_back((row, col, moves + 1));
            }
        }
    }
    -1
}
