//! A mock as it is stored, and what follows from that: its phase, its clock and its scores.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::judging::assessment::TestCount;
use crate::model::{Verdict, units};
use crate::practice::history::Moment;
use crate::problems::{Difficulty, Workspace};

/// These names are stored, so they never change.
#[derive(Debug, Serialize, Deserialize)]
pub struct Mock {
    pub(super) format: u32,
    pub number: u32,
    /// The workspace from which its problems come.
    pub root: PathBuf,
    /// Where its starters were written.
    pub folder: PathBuf,
    /// Of the choice of problems.
    pub seed: u64,
    #[serde(rename = "started_at_ms")]
    pub started_at: Moment,
    #[serde(rename = "deadline_ms")]
    pub deadline: Moment,
    #[serde(rename = "finished_at_ms")]
    pub(super) finished_at: Option<Moment>,
    pub tasks: Vec<Task>,
}

/// One problem of a mock.
#[derive(Debug, Serialize, Deserialize)]
pub struct Task {
    pub problem: String,
    pub title: String,
    pub difficulty: Option<Difficulty>,
    pub file: PathBuf,
    pub entries: Vec<Entry>,
}

/// A submit that came in time, with all that is needed to judge it again.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    /// When it was handed in, however long its grading took.
    #[serde(rename = "at_ms")]
    pub at: Moment,
    pub verdict: Verdict,
    pub score: u8,
    /// None in an entry from before mocks had tests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tests: Option<TestCount>,
    /// The copy of the source, from the folder of this mock's snapshots.
    pub snapshot: PathBuf,
    pub language: String,
    pub function: Option<String>,
    pub stdio: bool,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Running,
    /// The deadline has passed, and the debrief is still to come.
    TimeUp,
    Finished,
}

/// What became of a submit to a problem of the mock.
#[derive(Clone, Serialize)]
pub struct Receipt {
    pub counted: bool,
    /// The problem's score in the mock.
    pub best_score: u8,
    /// Of the submit that counts.
    pub tests: Option<TestCount>,
    #[serde(rename = "seconds_left", serialize_with = "units::in_seconds")]
    pub left: Duration,
}

impl Mock {
    pub fn phase(&self, now: Moment) -> Phase {
        match self.finished_at {
            Some(_) => Phase::Finished,
            None if now < self.deadline => Phase::Running,
            None => Phase::TimeUp,
        }
    }

    pub fn used(&self, now: Moment) -> Duration {
        self.finished_at.unwrap_or(now).min(self.deadline).since(self.started_at)
    }

    pub fn left(&self, now: Moment) -> Duration {
        if self.finished_at.is_some() { Duration::ZERO } else { self.deadline.since(now) }
    }

    pub fn receipt(&self, task: usize, counted: bool) -> Receipt {
        let task = &self.tasks[task];
        Receipt { counted, best_score: task.score(), tests: task.tests(), left: self.left(Moment::now()) }
    }

    pub fn tests(&self) -> Option<TestCount> {
        self.tasks.iter().map(Task::tests).sum()
    }

    /// The mean of the problems' scores, rounded down.
    pub fn score(&self) -> u8 {
        (self.tasks.iter().map(|task| usize::from(task.score())).sum::<usize>() / self.tasks.len().max(1))
            as u8
    }

    /// The time that led up to the submits of a task, each from the submit before it, of whichever task.
    pub fn spent_on(&self, task: &Task) -> Duration {
        let moments = || self.tasks.iter().flat_map(|task| &task.entries).map(|entry| entry.at);
        let lead_up = |entry: &Entry| {
            entry.at.since(moments().filter(|&at| at < entry.at).max().unwrap_or(self.started_at))
        };
        task.entries.iter().map(lead_up).sum()
    }

    /// The place of the task that is this problem of `workspace`. If the mock's own workspace has moved, ids decide.
    pub fn task_of(&self, workspace: &Workspace, id: &str) -> Option<usize> {
        let is_same = || !self.root.is_dir() || workspace.shares(&Workspace { root: self.root.clone() }, id);
        self.tasks.iter().position(|task| task.problem == id).filter(|_| is_same())
    }
}

impl Task {
    /// The submit that counts: the best, and of equally good ones the last.
    pub fn counted(&self) -> Option<&Entry> {
        self.entries.iter().max_by_key(|entry| {
            (entry.verdict == Verdict::Accepted, entry.tests.map(|tests| tests.passed), entry.score, entry.at)
        })
    }

    pub fn tests(&self) -> Option<TestCount> {
        self.counted().map_or(Some(TestCount::NONE), |entry| entry.tests)
    }

    pub fn score(&self) -> u8 {
        self.entries.iter().map(|entry| entry.score).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = include_str!("../../../tests/fixtures/stored/mock-1.json");

    fn stored() -> Mock {
        serde_json::from_str(STORED).unwrap()
    }

    #[test]
    fn format_one_is_read_and_written_as_it_always_was() {
        assert_eq!(serde_json::to_string_pretty(&stored()).unwrap(), STORED.trim_end());
    }

    #[test]
    fn the_best_submit_counts_and_time_goes_to_the_problem_submitted_next() {
        let mock = stored();
        assert_eq!((mock.tasks[0].score(), mock.score()), (50, 75));
        let minutes: Vec<_> = mock.tasks.iter().map(|task| mock.spent_on(task).as_secs() / 60).collect();
        assert_eq!(minutes, [15, 25]);
    }

    #[test]
    fn the_clock_ends_at_the_deadline() {
        let mock = stored();
        assert_eq!(
            [1, 0].map(|early| mock.phase(Moment(mock.deadline.0 - early))),
            [Phase::Running, Phase::TimeUp]
        );
        assert_eq!(mock.used(Moment(u64::MAX)), mock.deadline.since(mock.started_at));
    }
}
