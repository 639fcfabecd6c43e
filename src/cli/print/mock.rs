//! A mock's opening, its clock and scores, and the end of its debrief.

use crate::app::MockStatus;
use crate::model::Verdict;
use crate::model::text::{BAD, BOLD, DIM, GOOD, PLAIN, Page, quoted};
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

/// What follows the explanations of the failures.
pub fn closing(page: &mut Page, mock: &MockStatus) {
    scores(page, mock);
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
    page.line(BOLD, format!("Mock {} · {time} · score {} of 100", mock.number, mock.score)).end();
    let width =
        mock.problems.iter().map(|task| task.problem.chars().count()).fold("problem".len(), usize::max);
    page.line(DIM, format!("    {:width$}  {:13}  score  submits    spent", "problem", "best submit"));
    for task in &mock.problems {
        let (sign, style, verdict) = match task.verdict {
            Some(verdict @ Verdict::Accepted) => ('✓', GOOD, verdict.to_string()),
            Some(verdict) => ('✗', BAD, verdict.to_string()),
            None => ('-', DIM, "none".to_owned()),
        };
        let spent = if task.submits == 0 { "-".to_owned() } else { clock(task.spent) };
        page.put(style, format!("  {sign} ")).put(PLAIN, format!("{:width$}  ", task.problem));
        page.put(style, format!("{verdict:13}"));
        page.line(PLAIN, format!("  {:>5}  {:>7}  {spent:>7}", task.score, task.submits));
    }
}
