//! Searches the board afresh for each word.

fn traces(board: &[Vec<char>], cell: (usize, usize), word: &[u8], path: &mut Vec<(usize, usize)>) -> bool {
    let (row, column) = cell;
    let Some((&letter, rest)) = word.split_first() else { return true };
    if row >= board.len()
        || column >= board[0].len()
        || board[row][column] != char::from(letter)
        || path.contains(&cell)
    {
        return false;
    }
    path.push(cell);
    let around =
        [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))];
    let found = around.into_iter().any(|next| traces(board, next, rest, path));
    path.pop();
    found
}

fn find_words(board: Vec<Vec<char>>, mut words: Vec<String>) -> Vec<String> {
    let width = board[0].len();
    words.retain(|word| {
        (0..board.len() * width)
            .any(|cell| traces(&board, (cell / width, cell % width), word.as_bytes(), &mut Vec::new()))
    });
    words
}
