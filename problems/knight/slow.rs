//! A depth-first search that goes over a square again whenever it finds a shorter way to it.

const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn min_moves(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32) -> i32 {
    let mut best = std::collections::HashMap::new();
    let mut stack = vec![(start_row, start_col, 0)];
    while let Some((row, col, moves)) = stack.pop() {
        if (0..n).contains(&row) && (0..n).contains(&col) && best.get(&(row, col)).is_none_or(|&known| moves < known) {
            best.insert((row, col), moves);
            stack.extend(JUMPS.map(|(down, right)| (row + down, col + right, moves + 1)));
        }
    }
    best.get(&(end_row, end_col)).copied().unwrap_or(-1)
}
