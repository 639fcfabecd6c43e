//! A depth-first search that goes over a state again whenever it finds a shorter way to it.

const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn min_knight_moves(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32, bishop_row: i32, bishop_col: i32) -> i32 {
    let (start, end, bishop) = ((start_row, start_col), (end_row, end_col), (bishop_row, bishop_col));
    let mut best = std::collections::HashMap::new();
    let mut stack = vec![(start, start == bishop, 0)];
    while let Some((square, captured, moves)) = stack.pop() {
        if best.get(&(square, captured)).is_some_and(|&known| known <= moves) {
            continue;
        }
        best.insert((square, captured), moves);
        for (down, right) in JUMPS {
            let next = (square.0 + down, square.1 + right);
            let captured = captured || next == bishop;
            let is_safe = captured || next == end || (next.0 - bishop_row).abs() != (next.1 - bishop_col).abs();
            if (0..n).contains(&next.0) && (0..n).contains(&next.1) && is_safe {
                stack.push((next, captured, moves + 1));
            }
        }
    }
    [false, true].iter().filter_map(|&captured| best.get(&(end, captured)).copied()).min().unwrap_or(-1)
}
