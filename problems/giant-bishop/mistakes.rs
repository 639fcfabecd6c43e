//! The usual mistakes, each as one wrong answer to three questions.

fn moves(has_arrived: bool, colours_differ: bool, shares_diagonal: bool) -> i32 {
    match (has_arrived, colours_differ, shares_diagonal) {
        (true, _, _) => 0,
        (_, true, _) => -1,
        (_, _, true) => 1,
        _ => 2,
    }
}

fn no_check_for_arrival(_n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    let (rows, cols) = (er - sr, ec - sc);
    moves(false, (rows + cols) % 2 != 0, rows.abs() == cols.abs())
}

fn falling_diagonal_only(_n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    let (rows, cols) = (er - sr, ec - sc);
    moves((rows, cols) == (0, 0), (rows + cols) % 2 != 0, rows == cols)
}

fn rising_diagonal_only(_n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    let (rows, cols) = (er - sr, ec - sc);
    moves((rows, cols) == (0, 0), (rows + cols) % 2 != 0, rows == -cols)
}

fn negative_remainder(_n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    let (rows, cols) = (er - sr, ec - sc);
    moves((rows, cols) == (0, 0), (rows + cols) % 2 == 1, rows.abs() == cols.abs())
}

fn sum_overflows(_n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    let (rows, cols) = (er - sr, ec - sc);
    moves((rows, cols) == (0, 0), (sr + sc).wrapping_add(er + ec) % 2 == 1, rows.abs() == cols.abs())
}

fn squares_overflow(_n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    let (rows, cols) = (er - sr, ec - sc);
    moves((rows, cols) == (0, 0), (rows + cols) % 2 != 0, rows.wrapping_mul(rows) == cols.wrapping_mul(cols))
}
