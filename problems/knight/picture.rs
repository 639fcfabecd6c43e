//! The board with one shortest route.

fn picture(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32) -> String {
    toolkit::board::knight(n, (start_row, start_col), (end_row, end_col), None)
}
