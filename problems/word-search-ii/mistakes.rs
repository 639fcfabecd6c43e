//! The usual mistakes, each as one departure from the same search.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    ReportsEachPath,
    ReusesCells,
    NeverFreesCells,
    StopsAtAWord,
}

#[derive(Default)]
struct Prefix {
    children: BTreeMap<char, Prefix>,
    word: Option<String>,
    is_found: bool,
}

fn walk(
    board: &mut [Vec<char>],
    row: usize,
    column: usize,
    parent: &mut Prefix,
    found: &mut Vec<String>,
    slip: Slip,
) {
    let Some(&letter) = board.get(row).and_then(|cells| cells.get(column)) else { return };
    let Some(node) = parent.children.get_mut(&letter) else { return };
    if let Some(word) = &node.word {
        if !node.is_found || slip == Slip::ReportsEachPath {
            found.push(word.clone());
        }
        node.is_found = true;
        if slip == Slip::StopsAtAWord {
            return;
        }
    }
    if slip != Slip::ReusesCells {
        board[row][column] = '#';
    }
    for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        walk(board, row.wrapping_add_signed(down), column.wrapping_add_signed(right), node, found, slip);
    }
    if slip != Slip::NeverFreesCells {
        board[row][column] = letter;
    }
}

fn solve(mut board: Vec<Vec<char>>, words: Vec<String>, slip: Slip) -> Vec<String> {
    let (mut root, mut found) = (Prefix::default(), Vec::new());
    for word in words {
        let last = word.chars().fold(&mut root, |node, letter| node.children.entry(letter).or_default());
        last.word = Some(word);
    }
    for row in 0..board.len() {
        for column in 0..board[0].len() {
            walk(&mut board, row, column, &mut root, &mut found, slip);
        }
    }
    found
}

fn reports_each_path(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
    solve(board, words, Slip::ReportsEachPath)
}

fn reuses_cells(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
    solve(board, words, Slip::ReusesCells)
}

fn never_frees_cells(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
    solve(board, words, Slip::NeverFreesCells)
}

fn stops_at_a_word(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
    solve(board, words, Slip::StopsAtAWord)
}
