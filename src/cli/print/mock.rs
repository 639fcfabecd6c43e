//! A mock's opening, the tests of a submit, its clock and scores, and the end of its debrief.

use super::widest;
use crate::app::MockStatus;
use crate::judging::assessment::Tests;
use crate::model::Verdict;
use crate::model::text::{BAD, BOLD, DIM, GOOD, NOTICE, PLAIN, Page, quoted};
use crate::model::units::{self, clock};
use crate::practice::mock::Phase;

pub fn opening(page: &mut Page, mock: &MockStatus) {
    let problems = units::counted(mock.problems.len() as u64, "problem");
    page.line(
        BOLD,
        format!("Mock {}: {problems} in {}. The clock is running.", mock.number, clock(mock.length())),
    );
    for task in &mock.problems {
        let difficulty = task.difficulty.map(|difficulty| format!("  {difficulty}")).unwrap_or_default();
        page.end().put(BOLD, format!("  {}", task.title)).line(DIM, difficulty);
        page.line(PLAIN, format!("  {}", task.file));
    }
    let rules = "Each file holds its statement. A submit runs about 15 tests, from easy to largest, whose inputs \
                 are hidden. Your best submit of each problem counts.";
    page.end().flow(PLAIN, 0, rules).end().end();
    for (command, purpose) in [
        ("judge run ID", "try the examples"),
        ("judge submit ID", "hand it in, as often as you like"),
        ("judge watch ID", "do both on each save, beside a live clock"),
        ("judge mock status", "the clock and your scores"),
        ("judge mock finish", "stop, and have each failure explained"),
    ] {
        page.put(PLAIN, format!("  {command:19}")).line(DIM, purpose);
    }
}

pub fn status(page: &mut Page, mock: &MockStatus) {
    scores(page, mock);
    match mock.state {
        Phase::Running => {
            page.end();
            mock.problems.iter().for_each(|task| _ = page.line(DIM, &task.file));
        }
        Phase::TimeUp => {
            _ = page.end().line(PLAIN, "Later submits do not count. For the debrief: judge mock finish")
        }
        Phase::Finished => _ = page.end().line(PLAIN, "For the debrief again: judge mock finish"),
    }
}

/// A mark for each test of a submit, and what the failed ones met.
pub fn tests(page: &mut Page, Tests { count, verdicts }: &Tests, verdict: Verdict) {
    page.put(BOLD, format!("{count} tests  "));
    for verdict in verdicts {
        match verdict {
            Some(Verdict::Accepted) => page.put(GOOD, '✓'),
            Some(_) => page.put(BAD, '✗'),
            None => page.put(DIM, '-'),
        };
    }
    page.end();
    let is_first = |(at, it): &(usize, &_)| **it != Some(Verdict::Accepted) && !verdicts[..*at].contains(it);
    for (_, kind) in verdicts.iter().enumerate().filter(is_first) {
        let numbers =
            verdicts.iter().zip(1..).filter(|(it, _)| *it == kind).map(|(_, number)| format!("{number}"));
        let what = kind.map_or("not run, after so many time limits".to_owned(), |kind| kind.to_string());
        page.note(PLAIN, 2, &format!("{what}: {}", numbers.collect::<Vec<_>>().join(", ")));
    }
    if count.is_full() && verdict != Verdict::Accepted {
        let text = format!(
            "That is full marks. Beyond the tests it still fails ({verdict}); the debrief will show where."
        );
        page.note(NOTICE, 2, &text);
    }
}

/// What follows the explanations of the failures.
pub fn closing(page: &mut Page, mock: &MockStatus) {
    scores(page, mock);
    for task in mock.problems.iter().filter(|task| task.slipped) {
        let (id, total) = (&task.problem, task.tests.map_or(0, |tests| tests.total));
        let text = format!("A bug in {id} slipped past the {total} tests. The full grading above shows it.");
        page.end().flow(NOTICE, 0, &text).end();
    }
    if let Some(task) = mock.problems.iter().find(|task| task.verdict != Some(Verdict::Accepted)) {
        page.end().put(DIM, "Carry on: ").line(PLAIN, format!("judge watch {}", quoted(&task.file)));
        page.put(DIM, "Or read a solution: ")
            .line(PLAIN, format!("judge show {} --solution", quoted(&task.problem)));
    }
}

fn scores(page: &mut Page, mock: &MockStatus) {
    let length = clock(mock.length());
    let time = match mock.state {
        Phase::Running => format!("{} left of {length}", clock(mock.left)),
        Phase::TimeUp => format!("time is up after {length}"),
        Phase::Finished => format!("finished after {} of {length}", clock(mock.used)),
    };
    let result = mock.tests.map_or(format!("score {} of 100", mock.score), |tests| format!("{tests} tests"));
    page.line(BOLD, format!("Mock {} · {time} · {result}", mock.number)).end();
    let width = widest(mock.problems.iter().map(|task| &task.problem)).max("problem".len());
    page.line(DIM, format!("    {:width$}  {:13}      tests  submits    spent", "problem", "best submit"));
    for task in &mock.problems {
        let (sign, style, verdict) = match task.verdict {
            Some(verdict @ Verdict::Accepted) => ('✓', GOOD, verdict.to_string()),
            Some(verdict) => ('✗', BAD, verdict.to_string()),
            None => ('-', DIM, "none".to_owned()),
        };
        let spent = if task.submits == 0 { "-".to_owned() } else { clock(task.spent) };
        page.put(style, format!("  {sign} ")).put(PLAIN, format!("{:width$}  ", task.problem));
        page.put(style, format!("{verdict:13}"));
        let tests = task.tests.map_or(format!("score {}", task.score), |tests| tests.to_string());
        page.line(PLAIN, format!("  {tests:>9}  {:>7}  {spent:>7}", task.submits));
    }
}
