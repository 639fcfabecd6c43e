//! Grows the set of squares within k moves, one k at a time, by trying every square of the board.

fn min_moves(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32) -> i32 {
    let mut within: Vec<bool> = (0..n * n).map(|square| square == start_row * n + start_col).collect();
    let mut moves = 0;
    while !within[(end_row * n + end_col) as usize] {
        let is_near = |square: i32| {
            let (row, col) = (square / n, square % n);
            let mut around = ((row - 2).max(0)..(row + 3).min(n)).flat_map(|r| ((col - 2).max(0)..(col + 3).min(n)).map(move |c| (r, c)));
            within[square as usize] || around.any(|(r, c)| ((r - row) * (c - col)).abs() == 2 && within[(r * n + c) as usize])
        };
        let grown: Vec<bool> = (0..n * n).map(is_near).collect();
        if grown == within {
            return -1;
        }
        (within, moves) = (grown, moves + 1);
    }
    moves
}
