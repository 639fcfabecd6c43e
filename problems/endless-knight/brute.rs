//! Breadth-first search, on a board wide enough that its edges change nothing.

use std::collections::VecDeque;

const JUMPS: [(i64, i64); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn endless_knight_moves(x: i64, y: i64) -> i64 {
    let reach = x.abs().max(y.abs()) + 8;
    let mut seen = vec![vec![false; 2 * reach as usize + 1]; 2 * reach as usize + 1];
    let mut queue = VecDeque::from([(0_i64, 0_i64, 0)]);
    while let Some((a, b, moves)) = queue.pop_front() {
        if (a, b) == (x, y) {
            return moves;
        }
        if a.abs().max(b.abs()) <= reach
            && !std::mem::replace(&mut seen[(a + reach) as usize][(b + reach) as usize], true)
        {
            queue.extend(JUMPS.map(|(right, up)| (a + right, b + up, moves + 1)));
        }
    }
    unreachable!("a knight reaches every square")
}
