//! The usual mistakes, most of them a wrong test for a shared diagonal.

type Square = (i32, i32);

fn place(n: i32, queens: &[Square], on_a_diagonal: fn(Square, Square) -> bool) -> Vec<Vec<String>> {
    let row = queens.len() as i32;
    if row == n {
        let draw = |queen: &Square| (0..n).map(|col| if col == queen.1 { 'Q' } else { '.' }).collect();
        return vec![queens.iter().map(draw).collect()];
    }
    let free =
        (0..n).filter(|&col| queens.iter().all(|&queen| queen.1 != col && !on_a_diagonal(queen, (row, col))));
    free.flat_map(|col| place(n, &[queens, &[(row, col)]].concat(), on_a_diagonal)).collect()
}

fn one_diagonal(n: i32) -> Vec<Vec<String>> {
    place(n, &[], |a, b| a.0 - a.1 == b.0 - b.1)
}

fn absolute_difference(n: i32) -> Vec<Vec<String>> {
    place(n, &[], |a, b| (a.0 - a.1).abs() == (b.0 - b.1).abs() || a.0 + a.1 == b.0 + b.1)
}

fn previous_row_only(n: i32) -> Vec<Vec<String>> {
    place(n, &[], |a, b| b.0 - a.0 == 1 && (a.1 - b.1).abs() == 1)
}

fn first_board_only(n: i32) -> Vec<Vec<String>> {
    place(n, &[], |a, b| b.0 - a.0 == (a.1 - b.1).abs()).into_iter().take(1).collect()
}
