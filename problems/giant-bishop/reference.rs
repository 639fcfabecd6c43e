//! Numbers the two families of diagonals, and compares the squares' numbers.

fn giant_bishop_moves(_n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32) -> i32 {
    let (start_sum, end_sum) = (start_row + start_col, end_row + end_col);
    if start_sum % 2 != end_sum % 2 {
        return -1;
    }
    i32::from(start_sum != end_sum) + i32::from(start_row - start_col != end_row - end_col)
}
