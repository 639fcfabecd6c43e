//! Walks the board and a trie of the words together, and drops the branches that are used up.

#[derive(Default)]
struct Prefix {
    children: BTreeMap<char, Prefix>,
    word: Option<String>,
}

fn walk(board: &mut [Vec<char>], row: usize, column: usize, parent: &mut Prefix, found: &mut Vec<String>) {
    let Some(&letter) = board.get(row).and_then(|cells| cells.get(column)) else { return };
    let Some(node) = parent.children.get_mut(&letter) else { return };
    found.extend(node.word.take());
    board[row][column] = '#';
    for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        walk(board, row.wrapping_add_signed(down), column.wrapping_add_signed(right), node, found);
    }
    board[row][column] = letter;
    if node.children.is_empty() {
        parent.children.remove(&letter);
    }
}

fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
    let (mut root, mut found) = (Prefix::default(), Vec::new());
    for word in words {
        let last = word.chars().fold(&mut root, |node, letter| node.children.entry(letter).or_default());
        last.word = Some(word);
    }
    for row in 0..board.len() {
        for column in 0..board[0].len() {
            walk(&mut board, row, column, &mut root, &mut found);
        }
    }
    found
}
