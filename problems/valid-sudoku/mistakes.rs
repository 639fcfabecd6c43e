//! The usual mistakes, most of them in how the cells are grouped.

/// Gives the number of a cell's group, from its row and column.
type Grouping = fn(usize, usize) -> usize;

const ROWS: Grouping = |row, _| row;
const COLUMNS: Grouping = |_, column| column;
const BOXES: Grouping = |row, column| row / 3 * 3 + column / 3;

fn has_no_clash(board: &[Vec<char>], groupings: &[Grouping]) -> bool {
    groupings.iter().all(|group| {
        let mut seen = HashSet::new();
        let mut cells = (0..81).map(|cell| (cell / 9, cell % 9));
        cells.all(|(row, column)| {
            board[row][column] == '.' || seen.insert((group(row, column), board[row][column]))
        })
    })
}

fn forgets_boxes(board: Vec<Vec<char>>) -> bool {
    has_no_clash(&board, &[ROWS, COLUMNS])
}

fn forgets_columns(board: Vec<Vec<char>>) -> bool {
    has_no_clash(&board, &[ROWS, BOXES])
}

fn forgets_rows(board: Vec<Vec<char>>) -> bool {
    has_no_clash(&board, &[COLUMNS, BOXES])
}

fn merges_boxes(board: Vec<Vec<char>>) -> bool {
    has_no_clash(&board, &[ROWS, COLUMNS, |row, column| row / 3 + column / 3])
}

fn counts_dots(board: Vec<Vec<char>>) -> bool {
    let has_two_dots = |row: &Vec<char>| row.iter().filter(|&&cell| cell == '.').count() > 1;
    !board.iter().any(has_two_dots) && has_no_clash(&board, &[ROWS, COLUMNS, BOXES])
}
