//! The usual mistakes, each as one departure from the same search.

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    ReusesCells,
    NeverUnmarks,
    NeverUnmarksWithinAStart,
    MovesDiagonally,
    FirstStartOnly,
    WrapsAround,
}

const STEPS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

fn spells(board: &mut [Vec<char>], (row, col): (i32, i32), rest: &[char], slip: Slip) -> bool {
    let index = |at: i32, length: usize| if at < 0 && slip == Slip::WrapsAround { at + length as i32 } else { at } as usize;
    let (r, c) = (index(row, board.len()), index(col, board[0].len()));
    if board.get(r).and_then(|cells| cells.get(c)) != Some(&rest[0]) {
        return false;
    }
    if slip != Slip::ReusesCells {
        board[r][c] = ' ';
    }
    let steps = &STEPS[..if slip == Slip::MovesDiagonally { 8 } else { 4 }];
    let found = rest.len() == 1
        || steps.iter().any(|(down, right)| spells(board, (row + down, col + right), &rest[1..], slip));
    if !matches!(slip, Slip::NeverUnmarks | Slip::NeverUnmarksWithinAStart) {
        board[r][c] = rest[0];
    }
    found
}

fn solve(board: Vec<Vec<char>>, word: &str, slip: Slip) -> bool {
    let (word, mut marked): (Vec<_>, _) = (word.chars().collect(), board.clone());
    let cells = (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |col| (row, col)));
    let starts = cells.filter(|&(row, col)| board[row][col] == word[0]);
    starts.take(if slip == Slip::FirstStartOnly { 1 } else { usize::MAX }).any(|(row, col)| {
        if slip == Slip::NeverUnmarksWithinAStart {
            marked = board.clone();
        }
        spells(&mut marked, (row as i32, col as i32), &word, slip)
    })
}

fn reuses_cells(board: Vec<Vec<char>>, word: String) -> bool {
    solve(board, &word, Slip::ReusesCells)
}

fn never_unmarks(board: Vec<Vec<char>>, word: String) -> bool {
    solve(board, &word, Slip::NeverUnmarks)
}

fn never_unmarks_within_a_start(board: Vec<Vec<char>>, word: String) -> bool {
    solve(board, &word, Slip::NeverUnmarksWithinAStart)
}

fn moves_diagonally(board: Vec<Vec<char>>, word: String) -> bool {
    solve(board, &word, Slip::MovesDiagonally)
}

fn first_start_only(board: Vec<Vec<char>>, word: String) -> bool {
    solve(board, &word, Slip::FirstStartOnly)
}

fn wraps_around(board: Vec<Vec<char>>, word: String) -> bool {
    solve(board, &word, Slip::WrapsAround)
}
