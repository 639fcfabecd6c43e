//! Draws the board, with lines between its boxes.

fn picture(board: Vec<Vec<char>>) -> String {
    let three = |cells: &[char]| format!("{} {} {}", cells[0], cells[1], cells[2]);
    let row = |cells: &Vec<char>| Vec::from_iter(cells.chunks(3).map(three)).join(" | ") + "\n";
    let bands: Vec<String> = board.chunks(3).map(|rows| rows.iter().map(row).collect()).collect();
    let text = bands.join("------+-------+------\n");
    // For digits, dots and line ends, Rust's debug form is JSON.
    let rows: Vec<Vec<String>> = board.iter().map(|cells| cells.iter().map(char::to_string).collect()).collect();
    format!(r#"{{"kind": "grid", "name": "board", "rows": {rows:?}, "block": 3, "text": {text:?}}}"#)
}
