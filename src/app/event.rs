//! What a use case tells its surface while it runs.

use serde::Serialize;

use super::clock::Clock;
use super::report::{Report, Subject};
use crate::judging::grade;

#[derive(Serialize)]
#[serde(tag = "event", content = "data", rename_all = "snake_case")]
pub enum Event {
    /// What is being done now, in a few words.
    Busy(String),
    /// A sentence to keep in view, such as why the next step is long.
    Note(String),
    /// Something went wrong beside the use case, which goes on.
    Warning(String),
    Built(Box<Subject>),
    /// The verdict stands. The explanations are still to come.
    Judged(Box<Report>),
    /// A watched file was saved: for which time, and its name.
    Saved(u64, String),
    /// The listed cases have run on a watched file.
    Tried(Box<Report>),
    /// A watched file has had its full grading, or all the cases that were named.
    Graded(Box<Report>),
    /// Nothing is left to do before the next save.
    Waiting,
    /// A second of a mock has passed during a watch.
    Clock(Clock),
    /// The debrief of a mock has judged a submit again.
    Explained(Box<Report>),
    #[serde(untagged)]
    Grading(grade::Event),
}
