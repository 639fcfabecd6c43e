//! A mock's opening, its clock and scores, and the end of its debrief.

use serde_json::{Value as Json, json};

use super::page::{BAD, BOLD, DIM, GOOD, PLAIN, Page};
use crate::judging::review::quoted;
use crate::model::units::{self, clock};
use crate::model::verdict::Verdict;
use crate::practice::history::Moment;
use crate::practice::mock::{Mock, Phase, Receipt, Task};
use crate::system::storage::shown;

pub fn opening(mock: &Mock) -> Page {
    let mut page = Page::default();
    let problems = units::counted(mock.tasks.len() as u64, "problem");
    page.line(
        BOLD,
        format!("Mock {}: {problems} in {}. The clock is running.", mock.number, clock(mock.length())),
    );
    for task in &mock.tasks {
        let difficulty = task.difficulty.map(|difficulty| format!("  {difficulty}")).unwrap_or_default();
        page.end().put(BOLD, format!("  {}", task.title)).line(DIM, difficulty);
        page.line(PLAIN, format!("  {}", shown(&task.file)));
    }
    let rules = "Each file holds its statement. Hidden groups show only pass or fail, and your best submit of each \
                 problem counts.";
    page.end().flow(PLAIN, 0, rules).end().end();
    for (command, purpose) in [
        ("judge run FILE", "try the examples"),
        ("judge submit FILE", "hand it in, as often as you like"),
        ("judge mock status", "the clock and your scores"),
        ("judge mock finish", "stop, and have each failure explained"),
    ] {
        page.put(PLAIN, format!("  {command:19}")).line(DIM, purpose);
    }
    page
}

pub fn status(mock: &Mock, now: Moment) -> Page {
    let mut page = scores(mock, now);
    match mock.phase(now) {
        Phase::Running => {
            page.end();
            mock.tasks.iter().for_each(|task| _ = page.line(DIM, shown(&task.file)));
        }
        Phase::TimeUp => {
            _ = page.end().line(PLAIN, "Later submits do not count. For the debrief: judge mock finish")
        }
        Phase::Finished => _ = page.end().line(PLAIN, "For the debrief again: judge mock finish"),
    }
    page
}

/// What follows the explanations of the failures.
pub fn closing(mock: &Mock) -> Page {
    let mut page = scores(mock, Moment::now());
    let is_unsolved = |task: &&Task| task.counted().is_none_or(|entry| entry.verdict != Verdict::Accepted);
    if let Some(task) = mock.tasks.iter().find(is_unsolved) {
        page.end().put(DIM, "Carry on: ").line(PLAIN, format!("judge watch {}", quoted(&shown(&task.file))));
        page.put(DIM, "Or read a solution: ")
            .line(PLAIN, format!("judge show {} --solution", quoted(&task.problem)));
    }
    page
}

fn scores(mock: &Mock, now: Moment) -> Page {
    let (mut page, length) = (Page::default(), clock(mock.length()));
    let time = match mock.phase(now) {
        Phase::Running => format!("{} left of {length}", clock(mock.left(now))),
        Phase::TimeUp => format!("time is up after {length}"),
        Phase::Finished => format!("finished after {} of {length}", clock(mock.used(now))),
    };
    page.line(BOLD, format!("Mock {} · {time} · score {} of 100", mock.number, mock.score())).end();
    let width = mock.tasks.iter().map(|task| task.problem.chars().count()).fold("problem".len(), usize::max);
    page.line(DIM, format!("    {:width$}  {:13}  score  submits    spent", "problem", "best submit"));
    for task in &mock.tasks {
        let (sign, style, verdict) = match task.counted().map(|entry| entry.verdict) {
            Some(verdict @ Verdict::Accepted) => ('✓', GOOD, verdict.to_string()),
            Some(verdict) => ('✗', BAD, verdict.to_string()),
            None => ('-', DIM, "none".to_owned()),
        };
        let spent = if task.entries.is_empty() { "-".to_owned() } else { clock(mock.spent_on(task)) };
        page.put(style, format!("  {sign} ")).put(PLAIN, format!("{:width$}  ", task.problem));
        page.put(style, format!("{verdict:13}"));
        page.line(PLAIN, format!("  {:>5}  {:>7}  {spent:>7}", task.score(), task.entries.len()));
    }
    page
}

pub fn json(mock: &Mock, now: Moment) -> Json {
    let task = |task: &Task| {
        json!({
            "problem": task.problem,
            "title": task.title,
            "difficulty": task.difficulty,
            "file": shown(&task.file),
            "verdict": task.counted().map(|entry| entry.verdict),
            "score": task.score(),
            "submits": task.entries.len(),
            "seconds_spent": mock.spent_on(task).as_secs_f64(),
        })
    };
    json!({
        "mock": mock.number,
        "state": mock.phase(now),
        "folder": shown(&mock.folder),
        "seed": mock.seed,
        "started_at_ms": mock.started_at,
        "deadline_ms": mock.deadline,
        "seconds_used": mock.used(now).as_secs_f64(),
        "seconds_left": mock.left(now).as_secs_f64(),
        "score": mock.score(),
        "problems": mock.tasks.iter().map(task).collect::<Json>(),
    })
}

/// The line under the report of a submit. One that did not count has a warning instead.
pub fn receipt(receipt: &Receipt, score: u8) -> Page {
    let mut page = Page::default();
    if receipt.is_counted {
        let (best, left) = (receipt.best_score, clock(receipt.left));
        page.put(BOLD, "Mock: ")
            .line(PLAIN, format!("this submit scores {score}, your best {best} · {left} left"));
    }
    page
}

pub fn receipt_json(receipt: &Receipt) -> Json {
    json!({ "counted": receipt.is_counted, "best_score": receipt.best_score, "seconds_left": receipt.left.as_secs_f64() })
}
