//! Pictures of a chessboard.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

pub type Square = (i32, i32);

const JUMPS: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
/// A larger board is cropped to this many rows and columns.
const WINDOW: i32 = 16;

pub fn is_diagonal(from: Square, to: Square) -> bool {
    (from.0 - to.0).abs() == (from.1 - to.1).abs()
}

/// The numbered rows and columns. `cell` gives each square's colour code and label.
pub fn draw(rows: Range<i32>, cols: Range<i32>, cell: impl Fn(Square) -> (&'static str, String)) -> String {
    let numbers: String = cols.clone().map(|col| format!("{col:>4}")).collect();
    let mut text = format!("\x1b[2m   {numbers}\x1b[0m\n");
    for row in rows {
        text += &format!("\x1b[2m{row:>3}\x1b[0m");
        for (colour, label) in cols.clone().map(|col| cell((row, col))) {
            text += &format!("\x1b[{colour}m{label:>4}\x1b[0m");
        }
        text.push('\n');
    }
    text
}

/// A figure in the judge's JSON: a part of a board, on which a piece walks.
pub struct Board {
    rows: Range<i32>,
    cols: Range<i32>,
    marks: Vec<String>,
    steps: Vec<String>,
}

impl Board {
    pub fn new(rows: Range<i32>, cols: Range<i32>) -> Self {
        Self { rows, cols, marks: Vec::new(), steps: Vec::new() }
    }

    pub fn squares(&self) -> Vec<Square> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| (row, col))).collect()
    }

    /// Marks a square up to the step `until`, or for good.
    pub fn mark(&mut self, square: Square, label: &str, tone: &str, note: &str, until: Option<usize>) {
        if let Some(at) = self.position(square) {
            let until = until.map_or("null".to_owned(), |step| step.to_string());
            let [label, tone, note] = [label, tone, note].map(quoted);
            self.marks.push(format!(
                r#"{{"at":{at},"label":{label},"tone":{tone},"note":{note},"until":{until}}}"#
            ));
        }
    }

    /// The first step is where the piece starts.
    pub fn step(&mut self, square: Square, caption: &str) {
        let at = self.position(square).unwrap_or("null".to_owned());
        self.steps.push(format!(r#"{{"at":{at},"caption":{}}}"#, quoted(caption)));
    }

    /// `text` is what a terminal shows in its place.
    pub fn figure(&self, piece: &str, caption: &str, text: &str) -> String {
        let row = format!("[{}]", vec![r#""""#; self.cols.len()].join(","));
        let [rows, marks, steps] =
            [&vec![row; self.rows.len()], &self.marks, &self.steps].map(|all| all.join(","));
        let ([piece, caption, text], origin) =
            ([piece, caption, text].map(quoted), [self.rows.start, self.cols.start]);
        format!(
            r#"{{"kind":"grid","rows":[{rows}],"origin":{origin:?},"marks":[{marks}],"steps":[{steps}],
            "piece":{piece},"caption":{caption},"text":{text}}}"#
        )
    }

    fn position(&self, (row, col): Square) -> Option<String> {
        let is_shown = self.rows.contains(&row) && self.cols.contains(&col);
        is_shown.then(|| format!("[{},{}]", row - self.rows.start, col - self.cols.start))
    }
}

/// A string in JSON.
fn quoted(text: &str) -> String {
    let escape = |c: char| {
        if c < ' ' || c == '"' || c == '\\' {
            format!("\\u{:04x}", c as u32)
        } else {
            c.to_string()
        }
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// The board with one shortest route of a knight, which must keep out of a bishop's sight until it captures it.
pub fn knight(n: i32, start: Square, end: Square, bishop: Option<Square>) -> String {
    let found = route(n, start, end, bishop);
    let steps = found.as_deref().unwrap_or_default();
    let rows = window(n, start.0, steps.iter().chain([&end]).map(|square| square.0));
    let cols = window(n, start.1, steps.iter().chain([&end]).map(|square| square.1));
    let mut board = Board::new(rows.clone(), cols.clone());
    let walk = [&[start], steps].concat();
    let capture = walk.iter().position(|&square| Some(square) == bishop);
    if let Some(bishop) = bishop.filter(|_| capture != Some(0)) {
        board.mark(bishop, "♝", "bad", "bishop", capture);
        for square in board.squares().into_iter().filter(|&it| it != bishop && is_diagonal(bishop, it)) {
            board.mark(square, if square == end { "" } else { "×" }, "bad", "threatened", capture);
        }
    }
    board.mark(end, "⚑", "good", "target", None);
    for (step, &square) in walk.iter().enumerate() {
        let deed = if step == 0 { "The knight starts on" } else { "It moves to" };
        let taking =
            if capture == Some(step) { " It captures the bishop, so nothing is threatened." } else { "" };
        let ending = match found {
            None => " There is no route to the target.",
            _ if square == end => " That is the target.",
            _ => "",
        };
        board.step(square, &format!("{deed} {square:?}.{taking}{ending}"));
    }
    let caption = if n > WINDOW { format!("A part of the {n} by {n} board.") } else { String::new() };
    board.figure("♞", &caption, &knight_text(n, (start, end, bishop), found.as_deref(), rows, cols))
}

fn knight_text(
    n: i32,
    (start, end, bishop): (Square, Square, Option<Square>),
    found: Option<&[Square]>,
    rows: Range<i32>,
    cols: Range<i32>,
) -> String {
    let steps = found.unwrap_or_default();
    let mut text = draw(rows.clone(), cols.clone(), |square| {
        let pieces = [(Some(start), 'N'), (bishop, 'B'), (Some(end), 'T')];
        let letters: String =
            pieces.iter().filter(|(at, _)| *at == Some(square)).map(|piece| piece.1).collect();
        let visits = (1..).zip(steps).filter(|(_, at)| **at == square);
        let label = letters + &visits.map(|(step, _)| format!("{step}")).collect::<Vec<_>>().join(",");
        match label.chars().next() {
            Some('N') => ("1;36", label),
            Some('B') => ("1;31", label),
            Some('T') => ("1;32", label),
            Some(_) => ("1;33", label),
            None if bishop.is_some_and(|bishop| is_diagonal(bishop, square)) => ("31", "x".to_owned()),
            None => ("2", ".".to_owned()),
        }
    });
    text += if bishop.is_some() {
        "N knight  T target  B bishop  x threatened  "
    } else {
        "N knight  T target  "
    };
    text += match found {
        None => "there is no route",
        Some([]) => "no move is needed",
        Some(_) => "1, 2, … a shortest route",
    };
    if n > WINDOW {
        let [rows, cols] = [rows, cols].map(|range| format!("{}-{}", range.start, range.end - 1));
        text += &format!("\nrows {rows} and columns {cols} of {n}");
    }
    text
}

/// The squares after the start, or None if there is no route.
fn route(n: i32, start: Square, end: Square, bishop: Option<Square>) -> Option<Vec<Square>> {
    let first = (start, bishop.filter(|&bishop| bishop != start));
    let (mut came_from, mut queue) = (HashMap::from([(first, first)]), VecDeque::from([first]));
    while let Some(state @ (square, bishop)) = queue.pop_front() {
        if square == end {
            let back = std::iter::successors(Some(state), |later| Some(came_from[later]));
            let mut steps: Vec<_> = back.take_while(|&at| at != first).map(|(square, _)| square).collect();
            steps.reverse();
            return Some(steps);
        }
        for next in JUMPS.map(|(down, right)| (square.0 + down, square.1 + right)) {
            let after = (next, bishop.filter(|&bishop| bishop != next));
            let is_legal = next == end || !after.1.is_some_and(|bishop| is_diagonal(bishop, next));
            if (0..n).contains(&next.0)
                && (0..n).contains(&next.1)
                && is_legal
                && !came_from.contains_key(&after)
            {
                came_from.insert(after, state);
                queue.push_back(after);
            }
        }
    }
    None
}

/// The rows or columns to draw: all that the route spans if they fit, or else its beginning.
fn window(n: i32, start: i32, route: impl Iterator<Item = i32>) -> Range<i32> {
    let (low, high) = route.fold((start, start), |(low, high), at| (low.min(at), high.max(at)));
    let first =
        ((low + high + 1 - WINDOW) / 2).clamp(start + 1 - WINDOW, start).clamp(0, (n - WINDOW).max(0));
    first..n.min(first + WINDOW)
}
