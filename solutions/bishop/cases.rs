impl Solution {
    pub fn min_bishop_moves(source: Vec<i32>, target: Vec<i32>) -> i32 {
        let rows = (source[0] - target[0]).abs();
        let cols = (source[1] - target[1]).abs();
        if (rows + cols) % 2 == 1 {
            -1 // A bishop never leaves its colour.
        } else if rows == cols {
            1
        } else {
            2
        }
    }
}
