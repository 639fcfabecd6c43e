//! An input or an answer on a page, cut to a length that can be read.

use super::page::{BAD, BOLD, DIM, PLAIN, Page};
use super::readable;
use crate::model::compare::Place;
use crate::model::dialogue::{Dialogue, Line, Side};
use crate::model::units;
use crate::model::value::{Class, Interface, NamedInput, Value, weight};

/// The longest value that is shown whole.
const LONGEST_VALUE: usize = 300;
const MOST_LINES: usize = 12;

/// The calls of a class stand beside their `expected` results.
pub fn input(
    page: &mut Page,
    NamedInput { interface, values: input }: &NamedInput,
    expected: Option<&Value>,
    place: Place,
) {
    match interface {
        Interface::Stdio => value(page, "input", &input[0]),
        Interface::Class(class) => {
            calls(page, class, input, expected.and_then(Value::as_list).unwrap_or_default(), place)
        }
        Interface::Function(_) => {
            let assignments: Vec<_> = interface
                .parameters()
                .iter()
                .zip(input.iter())
                .map(|(name, value)| format!("{name}={}", abridged(value)))
                .collect();
            let is_short = weight(input) <= 24 && assignments.concat().len() < 120;
            for line in if is_short { vec![assignments.join(" ")] } else { assignments } {
                page.note(PLAIN, 2, &line);
            }
        }
    }
}

/// As [`input`], where the input may be one that only an interactor sees.
pub fn given(page: &mut Page, named: &NamedInput, expected: Option<&Value>, place: Place, is_hidden: bool) {
    match is_hidden {
        true => value(page, "the interactor's input", &named.values[0]),
        false => input(page, named, expected, place),
    }
}

/// The calls up to the first wrong one, which is marked.
fn calls(page: &mut Page, class: &Class, input: &[Value], results: &[Value], place: Place) {
    const MOST_CALLS: usize = 30;
    let count = class.calls(input).count();
    let end = if let Place::Item(index) = place { index + 1 } else { count.min(MOST_CALLS) };
    let start = end.saturating_sub(MOST_CALLS);
    if start > 0 {
        page.line(DIM, format!("  … {}", units::counted(start as u64, "earlier call")));
    }
    for (index, (member, arguments)) in class.calls(input).enumerate().take(end).skip(start) {
        let arguments: Vec<_> = arguments.iter().map(Value::brief).collect();
        page.put(PLAIN, format!("  {}({})", member.name, arguments.join(", ")));
        if let Some(result) = results.get(index).filter(|result| **result != Value::Null) {
            page.put(DIM, " → ").put(PLAIN, result.brief());
        }
        page.line(BAD, if place == Place::Item(index) { "  ✗" } else { "" });
    }
    if end < count {
        page.line(DIM, format!("  … {}", units::counted((count - end) as u64, "more call")));
    }
}

/// An answer to `input`, in the sites' words if they have their own.
pub fn answer(page: &mut Page, label: &str, input: &NamedInput, answer: &Value) {
    match input.worded(answer) {
        Some(text) => _ = page.line(PLAIN, format!("  {label} {text}")),
        None => value(page, label, answer),
    }
}

pub fn value(page: &mut Page, label: &str, value: &Value) {
    match value {
        Value::Bytes(text) if text.is_empty() => page.line(DIM, format!("  {label}: nothing")),
        Value::Bytes(text) => {
            page.line(DIM, format!("  {label}:")).block(PLAIN, 4, &readable(text), MOST_LINES)
        }
        _ => page.line(PLAIN, format!("  {label} {}", abridged(value))),
    };
}

/// Each line after a mark of its side.
pub fn dialogue(page: &mut Page, dialogue: &Dialogue) {
    let words =
        if dialogue.lines.is_empty() { "nothing was said" } else { "< is read by you, > is written by you" };
    page.line(DIM, format!("  dialogue: {words}"));
    for Line { from, text } in &dialogue.lines {
        let cut = text.floor_char_boundary(LONGEST_VALUE);
        let text = format!("{}{}", &text[..cut], if cut < text.len() { "…" } else { "" });
        match from {
            Side::Interactor => page.put(DIM, "    < ").line(PLAIN, text),
            Side::Solution => page.put(DIM, "    > ").line(BOLD, text),
            Side::Judge => page.line(DIM, format!("    … {text}")),
        };
    }
}

fn abridged(value: &Value) -> String {
    let short = value.shortened(LONGEST_VALUE);
    match value {
        _ if !short.ends_with('…') => short,
        Value::List(items) => format!("{} ({})", value.brief(), units::counted(items.len() as u64, "item")),
        Value::Str(text) => {
            format!("{} ({})", value.brief(), units::counted(text.chars().count() as u64, "character"))
        }
        _ => short,
    }
}
