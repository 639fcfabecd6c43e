//! Searches forwards from each square in turn.

use std::collections::VecDeque;

fn can_leave(hall: &[Vec<char>], start: (usize, usize)) -> bool {
    let width = hall[0].len();
    let mut seen = vec![false; hall.len() * width];
    let mut queue = VecDeque::from([start]);
    while let Some((row, col)) = queue.pop_front() {
        if row >= hall.len() || col >= width || std::mem::replace(&mut seen[row * width + col], true) {
            continue;
        }
        let (up, down, left, right) =
            ((row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1));
        match hall[row][col] {
            'E' => return true,
            '.' => queue.extend([up, down, left, right]),
            '^' => queue.push_back(up),
            'v' => queue.push_back(down),
            '<' => queue.push_back(left),
            '>' => queue.push_back(right),
            _ => {}
        }
    }
    false
}

fn squares_with_exit(hall: Vec<Vec<char>>) -> usize {
    (0..hall.len()).map(|row| (0..hall[0].len()).filter(|&col| can_leave(&hall, (row, col))).count()).sum()
}
