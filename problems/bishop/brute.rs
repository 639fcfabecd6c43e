//! Breadth-first search, sliding along each diagonal square by square.

use std::collections::VecDeque;

fn min_bishop_moves(source: Vec<i32>, target: Vec<i32>) -> i32 {
    let mut moves = [[-1; 9]; 9];
    moves[source[0] as usize][source[1] as usize] = 0;
    let mut queue = VecDeque::from([(source[0], source[1])]);
    while let Some((row, col)) = queue.pop_front() {
        for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let ray = (1..).map(|far| (row + far * down, col + far * right));
            for (r, c) in ray.take_while(|(r, c)| (1..=8).contains(r) && (1..=8).contains(c)) {
                if moves[r as usize][c as usize] < 0 {
                    moves[r as usize][c as usize] = moves[row as usize][col as usize] + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }
    moves[target[0] as usize][target[1] as usize]
}
