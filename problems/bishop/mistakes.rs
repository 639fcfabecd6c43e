//! The usual mistakes.

/// Asks `unreachable`, then `direct`, about the rows and columns from source to target.
fn by_cases(source: &[i32], target: &[i32], unreachable: fn(i32, i32) -> bool, direct: fn(i32, i32) -> bool) -> i32 {
    let (rows, cols) = (target[0] - source[0], target[1] - source[1]);
    if unreachable(rows, cols) {
        -1
    } else if direct(rows, cols) {
        1
    } else {
        2
    }
}

fn other_colour(rows: i32, cols: i32) -> bool {
    (rows + cols) % 2 != 0
}

fn diagonal(rows: i32, cols: i32) -> bool {
    rows.abs() == cols.abs()
}

fn ignores_colour(source: Vec<i32>, target: Vec<i32>) -> i32 {
    by_cases(&source, &target, |_, _| false, diagonal)
}

fn falling_diagonal_only(source: Vec<i32>, target: Vec<i32>) -> i32 {
    by_cases(&source, &target, other_colour, |rows, cols| rows == cols)
}

fn rising_diagonal_only(source: Vec<i32>, target: Vec<i32>) -> i32 {
    by_cases(&source, &target, other_colour, |rows, cols| rows == -cols)
}

fn negative_remainder(source: Vec<i32>, target: Vec<i32>) -> i32 {
    by_cases(&source, &target, |rows, cols| (rows + cols) % 2 == 1, diagonal)
}

fn negative_remainder_reversed(source: Vec<i32>, target: Vec<i32>) -> i32 {
    by_cases(&source, &target, |rows, cols| (-rows - cols) % 2 == 1, diagonal)
}

fn gives_up_after_one_move(source: Vec<i32>, target: Vec<i32>) -> i32 {
    by_cases(&source, &target, |rows, cols| !diagonal(rows, cols), diagonal)
}

fn one_square_a_move(source: Vec<i32>, target: Vec<i32>) -> i32 {
    let (rows, cols) = (target[0] - source[0], target[1] - source[1]);
    if other_colour(rows, cols) { -1 } else { rows.abs().max(cols.abs()) }
}
