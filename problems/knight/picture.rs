//! The board with one shortest route.

use std::collections::{HashMap, VecDeque};

type Square = (i32, i32);

const JUMPS: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
/// A larger board is cropped to this many rows and columns.
const WINDOW: i32 = 16;

/// The squares after the start, or None if there is no route.
fn route(n: i32, start: Square, end: Square) -> Option<Vec<Square>> {
    let (mut came_from, mut queue) = (HashMap::from([(start, start)]), VecDeque::from([start]));
    while let Some(square) = queue.pop_front() {
        if square == end {
            let back = std::iter::successors(Some(square), |later| Some(came_from[later])).take_while(|&at| at != start);
            return Some(back.collect::<Vec<_>>().into_iter().rev().collect());
        }
        for next in JUMPS.map(|(down, right)| (square.0 + down, square.1 + right)) {
            if (0..n).contains(&next.0) && (0..n).contains(&next.1) && !came_from.contains_key(&next) {
                came_from.insert(next, square);
                queue.push_back(next);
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

fn picture(n: i32, start_row: i32, start_col: i32, end_row: i32, end_col: i32) -> String {
    let (start, end) = ((start_row, start_col), (end_row, end_col));
    let found = route(n, start, end);
    let steps = found.as_deref().unwrap_or_default();
    let rows = window(n, start_row, steps.iter().chain([&end]).map(|square| square.0));
    let cols = window(n, start_col, steps.iter().chain([&end]).map(|square| square.1));

    let mut text = format!("\x1b[2m   {}\x1b[0m\n", cols.clone().map(|col| format!("{col:>4}")).collect::<String>());
    for row in rows.clone() {
        text += &format!("\x1b[2m{row:>3}\x1b[0m");
        for square in cols.clone().map(|col| (row, col)) {
            let pieces = [(start, 'N'), (end, 'T')].into_iter().filter(|(at, _)| *at == square);
            let numbers: Vec<_> = (1..).zip(steps).filter(|(_, at)| **at == square).map(|(step, _)| format!("{step}")).collect();
            let label = pieces.map(|(_, letter)| letter).collect::<String>() + &numbers.join(",");
            let (colour, label) = match label.chars().next() {
                Some('N') => ("1;36", label),
                Some('T') => ("1;32", label),
                Some(_) => ("1;33", label),
                None => ("2", ".".to_owned()),
            };
            text += &format!("\x1b[{colour}m{label:>4}\x1b[0m");
        }
        text.push('\n');
    }
    text += "N knight  T target  ";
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
