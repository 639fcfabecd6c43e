//! How far the user has come with each problem.

use std::collections::HashMap;
use std::time::Duration;

use serde::Serialize;

use super::review::Review;
use super::{Event, History, Moment};
use crate::model::{Verdict, units};

/// A longer silence is a break, not work on the problem.
const LONGEST_STRETCH: Duration = Duration::from_secs(2 * 60 * 60);

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Progress {
    pub solved: bool,
    /// A submit has passed, but nothing could check its answers beyond the examples.
    pub unproven: bool,
    /// Those that got a verdict.
    pub submits: u64,
    pub best_score: u8,
    pub hints_seen: usize,
    /// None while it is unsolved, and where the history begins with the accepted submit.
    #[serde(rename = "seconds_to_solve", serialize_with = "units::in_seconds")]
    pub time_to_solve: Option<Duration>,
    #[serde(flatten)]
    pub review: Review,
    /// The work up to the first accepted submit, as far as the history saw it.
    #[serde(skip)]
    worked: Duration,
    /// None for a problem that was never touched.
    #[serde(skip)]
    pub last_touched: Option<Moment>,
}

impl Progress {
    fn touch(&mut self, at: Moment) {
        let stretch = self.last_touched.replace(at).map(|last| at.since(last));
        if !self.solved {
            self.worked += stretch.filter(|&stretch| stretch <= LONGEST_STRETCH).unwrap_or_default();
        }
    }
}

impl History {
    /// Gives the progress with any problem, by its id.
    pub fn progress(&self) -> impl Fn(&str) -> Progress {
        let mut all: HashMap<&str, Progress> = HashMap::new();
        for record in &self.records {
            match &record.event {
                Event::Start { problem, .. } => {
                    let progress = all.entry(problem).or_default();
                    progress.touch(record.at);
                    progress.review.start(record.at);
                }
                Event::Reveal { problem } => all.entry(problem).or_default().review.help(record.at),
                Event::Hint { problem, number } => {
                    let progress = all.entry(problem).or_default();
                    progress.hints_seen = progress.hints_seen.max(*number);
                    progress.review.help(record.at);
                }
                Event::Submit(submit) if submit.verdict != Verdict::Error => {
                    let progress = all.entry(&submit.problem).or_default();
                    progress.touch(record.at);
                    progress.submits += 1;
                    match submit.verdict {
                        _ if submit.passes() && !submit.unproven => progress.review.pass(record.at),
                        // Neither says that the method was wrong.
                        Verdict::Accepted | Verdict::CompileError => progress.review.start(record.at),
                        _ => progress.review.reject(record.at),
                    }
                    progress.solved |= submit.passes() && !submit.unproven;
                    progress.unproven = !progress.solved && (progress.unproven || submit.passes());
                    progress.time_to_solve =
                        Some(progress.worked).filter(|worked| progress.solved && !worked.is_zero());
                    if !submit.over_limits {
                        progress.best_score = progress.best_score.max(submit.score);
                    }
                }
                _ => {}
            }
        }
        move |id| all.get(id).copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_to_solve_leaves_out_breaks_and_whatever_follows_the_first_pass() {
        let history = History::parse(include_bytes!("../../../tests/fixtures/stored/history-1.jsonl"), "h");
        let progress = history.progress();
        assert_eq!(progress("knight").time_to_solve, Some(Duration::from_secs(15 * 60)));
        assert_eq!(progress("knight").submits, 4);
        assert!(!progress("knight-bishop").solved && progress("other").last_touched.is_none());
    }
}
