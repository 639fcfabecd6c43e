//! A short diff of two long answers, around the place where they first differ.

use similar::ChangeTag;

use crate::model::text::diff::steps;
use crate::model::text::{BAD, DIM, GOOD, PLAIN, Page, readable};
use crate::model::{Place, Value};

/// How many lines or items are compared, from a little before the first difference.
const WINDOW: usize = 40;
const CONTEXT: usize = 2;
const MOST_ROWS: usize = 14;
const ROW_WIDTH: usize = 64;

/// `show_space` makes white space visible, for the modes in which it counts.
pub fn diff(page: &mut Page, expected: &Value, actual: &Value, place: Place, show_space: bool) {
    let (first, [expected, actual]) = match (expected, actual, place) {
        (Value::List(expected), Value::List(actual), Place::Item(index)) => {
            let first = index.saturating_sub(CONTEXT);
            (
                first,
                [expected, actual].map(|items| {
                    items.iter().skip(first).take(WINDOW).map(|item| item.shortened(ROW_WIDTH)).collect()
                }),
            )
        }
        (Value::Bytes(expected), Value::Bytes(actual), Place::Text { expected: left, actual: right }) => {
            let (first, actual) = lines_around(actual, right, show_space);
            (first + 1, [lines_around(expected, left, show_space).1, actual])
        }
        _ => return,
    };
    let [expected, actual] =
        [&expected, &actual].map(|rows: &Vec<String>| rows.iter().map(String::as_str).collect::<Vec<_>>());
    page.put(PLAIN, "  ").put(GOOD, "- expected").put(PLAIN, "  ").line(BAD, "+ got");
    let (mut shown, mut run) = (0, (ChangeTag::Equal, 0));
    for change in steps(&expected, &actual).iter().flat_map(|step| step.iter_changes(&expected, &actual)) {
        // A long run of one kind would crowd out the other side.
        run = (change.tag(), if run.0 == change.tag() { run.1 + 1 } else { 1 });
        let (sign, style, most) = match change.tag() {
            ChangeTag::Equal => (' ', PLAIN, CONTEXT),
            ChangeTag::Delete => ('-', GOOD, 4),
            ChangeTag::Insert => ('+', BAD, 4),
        };
        if run.1 <= most {
            let number = first + change.new_index().or(change.old_index()).unwrap_or(0);
            page.put(DIM, format!("  {number:>7} ")).line(style, format!("{sign} {}", change.value()));
            shown += 1;
        } else if run.1 == most + 1 {
            page.line(DIM, format!("  {:>7}", "…"));
        }
        if shown == MOST_ROWS {
            break;
        }
    }
}

/// The index of the first line given, and the lines from just before `offset` on. The line at
/// `offset` is cut so that this place stays in view.
fn lines_around(text: &[u8], offset: usize, show_space: bool) -> (usize, Vec<String>) {
    let before = &text[..offset.min(text.len())];
    let line = before.iter().filter(|&&byte| byte == b'\n').count();
    let column = before.iter().rev().take_while(|&&byte| byte != b'\n').count();
    let first = line.saturating_sub(CONTEXT);
    let lines = text.split_inclusive(|&byte| byte == b'\n').enumerate().skip(first).take(WINDOW);
    let row = |(number, whole): (usize, &[u8])| {
        let whole = if show_space { whole } else { whole.trim_ascii_end() };
        let start = if number == line { column.saturating_sub(ROW_WIDTH / 2).min(whole.len()) } else { 0 };
        let end = whole.len().min(start + ROW_WIDTH);
        let mut row = readable(&whole[start..end]);
        if show_space {
            row = row.replace(' ', "·").replace('\t', "→").replace('\r', "␍").replace('\n', "⏎");
        }
        format!("{}{row}{}", if start > 0 { "…" } else { "" }, if end < whole.len() { "…" } else { "" })
    };
    (first, lines.map(row).collect())
}
