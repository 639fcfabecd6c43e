//! Another colour is out of reach, a shared diagonal takes one move, and anything else two.

fn min_bishop_moves(source: Vec<i32>, target: Vec<i32>) -> i32 {
    let (rows, cols) = ((source[0] - target[0]).abs(), (source[1] - target[1]).abs());
    if (rows + cols) % 2 == 1 {
        -1
    } else if rows == cols {
        1
    } else {
        2
    }
}
