//! Tests every board that has one queen in each row.

fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
    let n = n as usize;
    let columns = |code: usize| Vec::from_iter((0..n as u32).map(|row| code / n.pow(row) % n));
    let is_safe = |cols: &Vec<usize>| {
        (0..n).all(|row| (0..row).all(|above| ![0, row - above].contains(&cols[row].abs_diff(cols[above]))))
    };
    let draw = |queen: usize| (0..n).map(|col| if col == queen { 'Q' } else { '.' }).collect();
    (0..n.pow(n as u32))
        .map(columns)
        .filter(is_safe)
        .map(|cols| cols.into_iter().map(draw).collect())
        .collect()
}
