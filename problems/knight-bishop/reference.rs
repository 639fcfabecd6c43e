//! Breadth-first search over (square, whether the bishop is captured).

use std::collections::VecDeque;

const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn min_knight_moves(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32, bishop_row: i32, bishop_col: i32) -> i32 {
    let (start, end, bishop) = ((start_row, start_col), (end_row, end_col), (bishop_row, bishop_col));
    if start == end {
        return 0;
    }
    let state = |(row, col): (i32, i32), captured: bool| ((row * n + col) * 2) as usize + usize::from(captured);
    let mut seen = vec![false; (2 * n * n) as usize];
    seen[state(start, start == bishop)] = true;
    let mut queue = VecDeque::with_capacity(8 * n as usize);
    queue.push_back((start, start == bishop, 0));
    while let Some(((row, col), captured, moves)) = queue.pop_front() {
        for (down, right) in JUMPS {
            let next = (row + down, col + right);
            if next == end {
                return moves + 1;
            }
            let captured = captured || next == bishop;
            let is_safe = captured || (next.0 - bishop_row).abs() != (next.1 - bishop_col).abs();
            if (0..n).contains(&next.0) && (0..n).contains(&next.1) && is_safe && !seen[state(next, captured)] {
                seen[state(next, captured)] = true;
                queue.push_back((next, captured, moves + 1));
            }
        }
    }
    -1
}
