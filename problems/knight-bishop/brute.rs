//! No queue and no captured flag: a route either avoids the bishop's diagonals all the way, or reaches the
//! bishop and then crosses an empty board. Distances come from relaxing every move until nothing improves.

const FAR: i32 = 1_000_000;

fn distance(n: i32, from: (i32, i32), to: (i32, i32), may_land: &dyn Fn(i32, i32) -> bool) -> i32 {
    let mut best = vec![vec![FAR; n as usize]; n as usize];
    best[from.0 as usize][from.1 as usize] = 0;
    let mut improved = true;
    while improved {
        improved = false;
        for (row, col) in (0..n * n).map(|square| (square / n, square % n)).filter(|&(row, col)| may_land(row, col)) {
            for r in (row - 2).max(0)..(row + 3).min(n) {
                for c in (col - 2).max(0)..(col + 3).min(n) {
                    let via = best[r as usize][c as usize] + 1;
                    if ((r - row) * (c - col)).abs() == 2 && via < best[row as usize][col as usize] {
                        best[row as usize][col as usize] = via;
                        improved = true;
                    }
                }
            }
        }
    }
    best[to.0 as usize][to.1 as usize]
}

fn min_knight_moves(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32, bishop_row: i32, bishop_col: i32) -> i32 {
    let (start, end, bishop) = ((start_row, start_col), (end_row, end_col), (bishop_row, bishop_col));
    let safely = |goal: (i32, i32)| {
        let off_diagonals = |row: i32, col: i32| row + col != bishop_row + bishop_col && row - col != bishop_row - bishop_col;
        distance(n, start, goal, &|row, col| (row, col) == goal || off_diagonals(row, col))
    };
    let best = safely(end).min(safely(bishop) + distance(n, bishop, end, &|_, _| true));
    if best >= FAR { -1 } else { best }
}
