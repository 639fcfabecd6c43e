//! The usual mistakes, each as one departure from the same search.

use std::collections::VecDeque;
use std::ops::Range;

type Square = (i32, i32);

const JUMPS: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const MARGIN: i32 = 4;

/// The fewest moves, of at least one, that land on `end`.
fn search(lines: Range<i32>, start: Square, end: Square) -> Option<i32> {
    let side = lines.end + 2 * MARGIN;
    let mut seen = vec![false; (side * side) as usize];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((square, moves)) = queue.pop_front() {
        for next in JUMPS.map(|(down, right)| (square.0 + down, square.1 + right)) {
            if !lines.contains(&next.0) || !lines.contains(&next.1) {
                continue;
            }
            if next == end {
                return Some(moves + 1);
            }
            if !std::mem::replace(&mut seen[((next.0 + MARGIN) * side + next.1 + MARGIN) as usize], true) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

fn fewest(lines: Range<i32>, start: Square, end: Square) -> Option<i32> {
    if start == end { Some(0) } else { search(lines, start, end) }
}

fn no_check_for_arrival(n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    search(0..n, (sr, sc), (er, ec)).unwrap_or(-1)
}

fn no_check_for_arrival_and_no_return(n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    fewest(0..n, (sr, sc), (er, ec)).filter(|&moves| moves > 0).unwrap_or(-1)
}

fn unreachable_is_zero(n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    fewest(0..n, (sr, sc), (er, ec)).unwrap_or(0)
}

fn leaves_the_board(n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    fewest(-MARGIN..n + MARGIN, (sr, sc), (er, ec)).unwrap_or(-1)
}

fn board_is_one_too_large(n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    fewest(0..n + 1, (sr, sc), (er, ec)).unwrap_or(-1)
}

fn skips_row_and_column_zero(n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    fewest(1..n, (sr, sc), (er, ec)).unwrap_or(-1)
}

fn counts_squares(n: i32, sr: i32, sc: i32, er: i32, ec: i32) -> i32 {
    fewest(0..n, (sr, sc), (er, ec)).map_or(-1, |moves| moves + 1)
}
