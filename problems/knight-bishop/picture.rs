//! The board with one shortest route.

use std::collections::{HashMap, VecDeque};

type Square = (i32, i32);

const JUMPS: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
/// A larger board is cropped to this many rows and columns.
const WINDOW: i32 = 16;

/// The squares after the start, or None if there is no route.
fn route(n: i32, start: Square, end: Square, bishop: Square) -> Option<Vec<Square>> {
    let first = (start, start == bishop);
    let (mut came_from, mut queue) = (HashMap::from([(first, first)]), VecDeque::from([first]));
    while let Some(state @ (square, captured)) = queue.pop_front() {
        if square == end {
            let back = std::iter::successors(Some(state), |later| Some(came_from[later])).take_while(|&at| at != first);
            return Some(back.map(|(square, _)| square).collect::<Vec<_>>().into_iter().rev().collect());
        }
        for next in JUMPS.map(|(down, right)| (square.0 + down, square.1 + right)) {
            let after = (next, captured || next == bishop);
            let is_legal = after.1 || next == end || (next.0 - bishop.0).abs() != (next.1 - bishop.1).abs();
            if (0..n).contains(&next.0) && (0..n).contains(&next.1) && is_legal && !came_from.contains_key(&after) {
                came_from.insert(after, state);
                queue.push_back(after);
            }
        }
    }
    None
}

/// The rows or columns to draw: all that the route spans if they fit, or else its beginning.
fn window(n: i32, start: i32, route: impl Iterator<Item = i32>) -> std::ops::Range<i32> {
    let (low, high) = route.fold((start, start), |(low, high), at| (low.min(at), high.max(at)));
    let first = ((low + high + 1 - WINDOW) / 2).clamp(start + 1 - WINDOW, start).clamp(0, (n - WINDOW).max(0));
    first..n.min(first + WINDOW)
}

fn picture(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32, bishop_row: i32, bishop_col: i32) -> String {
    let (start, end, bishop) = ((start_row, start_col), (end_row, end_col), (bishop_row, bishop_col));
    let found = route(n, start, end, bishop);
    let steps = found.as_deref().unwrap_or_default();
    let rows = window(n, start_row, steps.iter().chain([&end]).map(|square| square.0));
    let cols = window(n, start_col, steps.iter().chain([&end]).map(|square| square.1));

    let mut text = format!("\x1b[2m   {}\x1b[0m\n", cols.clone().map(|col| format!("{col:>4}")).collect::<String>());
    for row in rows.clone() {
        text += &format!("\x1b[2m{row:>3}\x1b[0m");
        for square in cols.clone().map(|col| (row, col)) {
            let pieces = [(start, 'N'), (bishop, 'B'), (end, 'T')].into_iter().filter(|(at, _)| *at == square);
            let numbers: Vec<_> = (1..).zip(steps).filter(|(_, at)| **at == square).map(|(step, _)| format!("{step}")).collect();
            let label = pieces.map(|(_, letter)| letter).collect::<String>() + &numbers.join(",");
            let (colour, label) = match label.chars().next() {
                Some('N') => ("1;36", label),
                Some('B') => ("1;31", label),
                Some('T') => ("1;32", label),
                Some(_) => ("1;33", label),
                None if (row - bishop_row).abs() == (square.1 - bishop_col).abs() => ("31", "x".to_owned()),
                None => ("2", ".".to_owned()),
            };
            text += &format!("\x1b[{colour}m{label:>4}\x1b[0m");
        }
        text.push('\n');
    }
    text += "N knight  T target  B bishop  x threatened  ";
    text += match found.as_deref() {
        None => "there is no route",
        Some([]) => "no move is needed",
        Some(_) => "1, 2, … a shortest route",
    };
    if n > WINDOW {
        text += &format!("\nrows {}-{} and columns {}-{} of {n}", rows.start, rows.end - 1, cols.start, cols.end - 1);
    }
    text
}
