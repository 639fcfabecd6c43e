//! The board with the bishop's diagonals and one shortest route.

fn picture(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32, bishop_row: i32, bishop_col: i32) -> String {
    toolkit::board::knight(n, (start_row, start_col), (end_row, end_col), Some((bishop_row, bishop_col)))
}
