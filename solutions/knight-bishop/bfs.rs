use std::collections::VecDeque;

const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

impl Solution {
    pub fn min_knight_moves(
        n: i32,
        start_row: i32,
        start_col: i32,
        end_row: i32,
        end_col: i32,
        bishop_row: i32,
        bishop_col: i32,
    ) -> i32 {
        let (start, end, bishop) = ((start_row, start_col), (end_row, end_col), (bishop_row, bishop_col));
        // A state is a square and whether the bishop has been captured.
        let state = |(row, col): (i32, i32), captured: bool| (row * n + col) as usize * 2 + captured as usize;
        let mut seen = vec![false; (2 * n * n) as usize];
        seen[state(start, start == bishop)] = true;
        let mut queue = VecDeque::from([(start, start == bishop, 0)]);

        while let Some((square, captured, moves)) = queue.pop_front() {
            if square == end {
                return moves;
            }
            for (down, right) in JUMPS {
                let next = (square.0 + down, square.1 + right);
                if next.0 < 0 || next.0 >= n || next.1 < 0 || next.1 >= n {
                    continue;
                }
                let captured = captured || next == bishop;
                let threatened = !captured && (next.0 - bishop.0).abs() == (next.1 - bishop.1).abs();
                if (threatened && next != end) || seen[state(next, captured)] {
                    continue;
                }
                seen[state(next, captured)] = true;
                queue.push_back((next, captured, moves + 1));
            }
        }
        -1
    }
}
