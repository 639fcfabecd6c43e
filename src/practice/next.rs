//! What to do next, and why.

use std::cmp::Reverse;
use std::time::Duration;

use serde::Serialize;

use super::history::{Effort, History, Moment, Progress};
use crate::model::units;
use crate::problems::{Difficulty, Plan, Summary};

/// Work that was left this long before the user's last is given up, and no longer comes first.
const GIVEN_UP: Duration = Duration::from_secs(7 * 24 * 60 * 60);

#[derive(Serialize)]
pub struct Suggestion {
    pub problem: String,
    pub title: String,
    pub difficulty: Option<Difficulty>,
    pub kind: Kind,
    pub reason: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Mock,
    Unfinished,
    Due,
    New,
    Unproven,
}

type Standing<'a> = (&'a Summary, Progress);

impl Suggestion {
    pub fn new(problem: &Summary, kind: Kind, reason: String) -> Self {
        let Summary { id, title, difficulty, .. } = problem;
        Self { problem: id.clone(), title: title.clone(), difficulty: *difficulty, kind, reason }
    }
}

/// The best first: unfinished work, then what is due again, then a new problem of each pattern from the weakest on.
pub fn suggestions(history: &History, problems: &[Summary], plan: &Plan, now: Moment) -> Vec<Suggestion> {
    let mut all = history.with_progress(problems);
    all.sort_by_key(|(problem, _)| problem.difficulty.unwrap_or(Difficulty::Medium));
    let planned: Vec<_> =
        plan.problems.iter().filter_map(|id| all.iter().find(|(it, _)| it.id == *id).copied()).collect();

    let mut found = unfinished(&all);
    found.extend(due(&all, now));
    let in_plan = by_weakness(&planned, &format!(" in the plan `{}`", plan.name));
    let mut new = if in_plan.is_empty() { by_weakness(&all, "") } else { in_plan }.into_iter();
    found.extend(new.next());
    // Proving a pass is optional, so it never stands in the way of new work.
    found.extend(all.iter().filter(|(_, progress)| progress.unproven).map(|(problem, _)| {
        let reason = "passed, but unproven; attach a brute force with `judge reference`";
        Suggestion::new(problem, Kind::Unproven, reason.to_owned())
    }));
    found.extend(new);
    let mut seen = std::collections::HashSet::new();
    found.retain(|it| seen.insert(it.problem.clone()));
    found
}

/// The latest first.
fn unfinished(all: &[Standing]) -> Vec<Suggestion> {
    let latest = all.iter().filter_map(|(_, progress)| progress.last_touched).max();
    let is_open = |(_, progress): &&Standing| {
        let is_recent =
            latest.zip(progress.last_touched).is_some_and(|(latest, at)| latest.since(at) < GIVEN_UP);
        progress.review.is_under_way && !progress.unproven && is_recent
    };
    let mut open: Vec<_> = all.iter().filter(is_open).collect();
    open.sort_by_key(|(_, progress)| Reverse(progress.last_touched));
    let suggest = |(problem, progress): &Standing| {
        let reason = match progress {
            Progress { solved: true, .. } => "unfinished; you have begun to solve it again".to_owned(),
            Progress { submits: 0, .. } => "started, and not yet submitted".to_owned(),
            _ => format!("unfinished; your best score is {}", progress.best_score),
        };
        Suggestion::new(problem, Kind::Unfinished, reason)
    };
    open.into_iter().map(suggest).collect()
}

/// The longest overdue first.
fn due(all: &[Standing], now: Moment) -> Vec<Suggestion> {
    let mut due: Vec<_> = all
        .iter()
        .filter_map(|(problem, progress)| {
            Some((progress.review.due.filter(|&due| due <= now)?, problem, progress.review))
        })
        .collect();
    due.sort_by_key(|(due, ..)| *due);
    let suggestions = due.into_iter().map(|(due, problem, review)| {
        let how = match review.effort {
            Some(Effort::Help) => ", with help",
            Some(Effort::Tries) => ", after several tries",
            Some(Effort::Unaided) | None => "",
        };
        let ago = units::ago(now.since(due) + review.interval);
        Suggestion::new(problem, Kind::Due, format!("due again; you solved it {ago}{how}"))
    });
    suggestions.collect()
}

/// The first unsolved problem of each pattern in `pool`. A pattern is a problem's first tag.
fn by_weakness(pool: &[Standing], place: &str) -> Vec<Suggestion> {
    let credit = |(_, progress): &&Standing| match progress.review.effort {
        Some(Effort::Unaided) => 1.0,
        Some(Effort::Tries) => 0.5,
        Some(Effort::Help) => 0.25,
        None => 0.0,
    };
    let mut firsts: Vec<(f64, &Summary, String)> = Vec::new();
    for (problem, _) in pool.iter().filter(|(_, progress)| !progress.solved && !progress.unproven) {
        let pattern = problem.tags.first();
        if firsts.iter().any(|(_, earlier, _)| earlier.tags.first() == pattern) {
            continue;
        }
        let alike: Vec<_> = pool.iter().filter(|(other, _)| other.tags.first() == pattern).collect();
        let (solved, total) = (alike.iter().filter(|(_, progress)| progress.solved).count(), alike.len());
        let reason = match pattern {
            Some(tag) => format!("next{place} for {tag}, where you have solved {solved} of {total}"),
            None => format!("next{place}"),
        };
        firsts.push((alike.iter().map(credit).sum::<f64>() / total as f64, problem, reason));
    }
    firsts.sort_by(|left, right| left.0.total_cmp(&right.0));
    firsts.into_iter().map(|(_, problem, reason)| Suggestion::new(problem, Kind::New, reason)).collect()
}
