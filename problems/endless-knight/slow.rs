//! Jumps towards the origin a move at a time, and looks the last few moves up.

const NEAR: [[i64; 5]; 5] =
    [[0, 3, 2, 3, 2], [3, 2, 1, 2, 3], [2, 1, 4, 3, 2], [3, 2, 3, 2, 3], [2, 3, 2, 3, 4]];

fn endless_knight_moves(x: i64, y: i64) -> i64 {
    let (mut x, mut y, mut moves) = (x.abs(), y.abs(), 0);
    while x.max(y) > 4 {
        (x, y, moves) = (x.max(y) - 2, (x.min(y) - 1).abs(), moves + 1);
    }
    moves + NEAR[x as usize][y as usize]
}
