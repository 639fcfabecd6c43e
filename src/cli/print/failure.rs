//! One case in full: its input, both answers, and what the file printed.

use super::difference::diff;
use super::page::{BAD, BOLD, DIM, PLAIN, Page, readable};
use crate::execution::solver::Prints;
use crate::judging::grade::Failure;
use crate::judging::review::Shown;
use crate::model::compare::{Mode, Place};
use crate::model::units;
use crate::model::value::{Class, Interface, Value, weight};
use crate::model::verdict::Verdict;
use crate::problems::Problem;

/// The longest value that is shown whole.
const LONGEST_VALUE: usize = 300;
const MOST_LINES: usize = 12;

pub fn failure(page: &mut Page, problem: &Problem, failure: &Failure) {
    let miss = &failure.miss;
    page.put(BAD, format!("{}.", capitalized(&miss.verdict().to_string())));
    if miss.fault.while_loading {
        page.end();
    } else {
        let lead = match (&failure.case, failure.is_smallest) {
            (_, true) => " Smallest failing input:".to_owned(),
            (Some(case), false) => format!(" On {case}:"),
            (None, false) => " On this input:".to_owned(),
        };
        page.flow(PLAIN, 2, &lead).end();
        input(page, &problem.interface, &miss.input, Some(&miss.expected), miss.place);
    }
    if let Some(actual) = &miss.actual {
        answers(page, problem, &miss.expected, actual, miss.place);
    }
    page.block(PLAIN, 2, &miss.fault.message, 30);
    if let Some(time) = failure.reference_time.filter(|_| !miss.fault.while_loading) {
        page.line(PLAIN, format!("  the reference takes {} on it", units::duration(time)));
    }
    for note in notes(failure) {
        page.put(PLAIN, "  ").flow(PLAIN, 2, &note).end();
    }
    if let Some(printed) = miss.prints.as_ref() {
        prints(page, printed);
    }
}

/// What there is to say of a failure beside its own message.
pub fn notes(failure: &Failure) -> Vec<String> {
    const HEAVY_PRINTING: u64 = 256 * units::KIB;
    let mut notes = Vec::new();
    if failure.varies {
        notes.push(
            "the result varies between runs of this input: look for uninitialised memory or randomness"
                .to_owned(),
        );
    }
    if let (Verdict::TimeLimit, Some(Prints { total: total @ HEAVY_PRINTING.., .. })) =
        (failure.miss.verdict(), &failure.miss.prints)
    {
        notes.push(format!(
            "it printed {} in that time; remove the prints and try again",
            units::size(*total)
        ));
    }
    notes
}

pub fn shown(page: &mut Page, problem: &Problem, shown: &Shown) {
    input(page, &problem.interface, &shown.input, None, Place::Whole);
    match &shown.expected {
        Some(expected) => answers(page, problem, expected, &shown.actual, Place::Whole),
        None => value(page, "got", &shown.actual),
    }
    prints(page, &shown.prints);
}

/// The calls of a class stand beside their `expected` results.
pub fn input(
    page: &mut Page,
    interface: &Interface,
    input: &[Value],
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
                .zip(input)
                .map(|(name, value)| format!("{name}={}", abridged(value)))
                .collect();
            let is_short = weight(input) <= 24 && assignments.concat().len() < 120;
            for line in if is_short { vec![assignments.join(" ")] } else { assignments } {
                page.put(PLAIN, "  ").flow(PLAIN, 2, &line).end();
            }
        }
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

fn answers(page: &mut Page, problem: &Problem, expected: &Value, actual: &Value, place: Place) {
    let show_space = problem.rules.mode != Mode::Tokens;
    match (&problem.interface, place) {
        (Interface::Class(_), Place::Item(_)) => {}
        (Interface::Stdio, Place::Text { .. }) => diff(page, expected, actual, place, show_space),
        (Interface::Stdio, _) => [("expected", expected), ("got", actual)]
            .into_iter()
            .for_each(|(label, text)| value(page, label, text)),
        _ if expected.weight() + actual.weight() < 40
            && expected.brief().len() + actual.brief().len() < 56 =>
        {
            page.put(PLAIN, "  expected ").put(BOLD, expected).put(PLAIN, ", got ").line(BOLD, actual);
        }
        _ => {
            value(page, "expected", expected);
            value(page, "got     ", actual);
            diff(page, expected, actual, place, show_space);
        }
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

fn prints(page: &mut Page, prints: &Prints) {
    if prints.total > 0 {
        let in_all = if prints.total > prints.text.len() as u64 {
            format!(" {} in all", units::size(prints.total))
        } else {
            String::new()
        };
        page.line(DIM, format!("  printed{in_all}:")).block(PLAIN, 4, &readable(&prints.text), 20);
    }
}

pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
