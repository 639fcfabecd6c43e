//! Explores the whole region of each cell, to see whether it leads off the board.

fn solve(board: &mut Vec<Vec<char>>) {
    let old = board.clone();
    for start in (0..old.len()).flat_map(|row| (0..old[0].len()).map(move |col| (row, col))) {
        let (mut seen, mut stack, mut escapes) = (HashSet::new(), vec![start], false);
        while let Some((row, col)) = stack.pop() {
            match old.get(row).and_then(|cells| cells.get(col)) {
                None => escapes = true,
                Some('O') if seen.insert((row, col)) => stack.extend([
                    (row + 1, col),
                    (row.wrapping_sub(1), col),
                    (row, col + 1),
                    (row, col.wrapping_sub(1)),
                ]),
                Some(_) => {}
            }
        }
        if !escapes {
            board[start.0][start.1] = 'X';
        }
    }
}
