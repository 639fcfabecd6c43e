//! Places a queen in each row, with the attacked columns as bits.

fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
    let mut boards = Vec::new();
    place(n as usize, [0; 3], &mut vec![], &mut boards);
    boards
}

fn place(n: usize, [down, left, right]: [u32; 3], rows: &mut Vec<String>, boards: &mut Vec<Vec<String>>) {
    if rows.len() == n {
        boards.push(rows.clone());
    }
    for col in (0..n).filter(|col| (down | left | right) >> col & 1 == 0) {
        let bit = 1 << col;
        rows.push(".".repeat(col) + "Q" + &".".repeat(n - 1 - col));
        place(n, [down | bit, (left | bit) >> 1, (right | bit) << 1], rows, boards);
        rows.pop();
    }
}
