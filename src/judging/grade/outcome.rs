//! What grading tells the outside: events as it goes, and a result at the end.

use std::time::Duration;

use serde::Serialize;

use super::group::Group;
use super::tally::{Mark, Miss};
use crate::model::value::Interface;
use crate::model::verdict::Verdict;
use crate::problems::Case;

pub enum Event<'a> {
    /// The groups that are about to run, all still marked as skipped.
    Planned(&'a [GroupResult]),
    /// `total` is None where only the clock ends the group.
    Progress {
        group: &'a str,
        done: u64,
        total: Option<u64>,
    },
    GroupDone(&'a GroupResult),
    Shrinking,
}

pub type Observer<'a> = &'a (dyn Fn(Event) + Sync);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    Failed,
    Skipped,
}

/// How much a pass proves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Coverage {
    #[default]
    Listed,
    Generated,
    Exhaustive,
}

#[derive(Debug, Clone)]
pub struct GroupResult {
    pub name: String,
    pub status: Status,
    pub passed: u64,
    pub total: u64,
    /// How many cases the group has, where only some of them ran.
    pub sampled_from: Option<u64>,
    /// Whether a crash or a limit kept the rest of its cases from running.
    pub was_ended: bool,
    pub points: Option<f64>,
    pub is_listed: bool,
    /// Only its status may be told, so it counts as one case.
    pub is_hidden: bool,
    pub coverage: Coverage,
    pub slowest: Duration,
    pub peak_memory: u64,
    pub marks: Vec<Mark>,
}

#[derive(Clone)]
pub struct Failure {
    /// The first group that failed.
    pub group: String,
    /// The listed case's name and place, if the miss is on one.
    pub case: Option<String>,
    pub miss: Miss,
    /// Whether smaller inputs were searched.
    pub is_smallest: bool,
    /// Whether the same input passes on some runs.
    pub varies: bool,
    /// How long the reference takes on an input that was too slow.
    pub reference_time: Option<Duration>,
}

#[derive(Clone, Default)]
pub struct Grading {
    pub groups: Vec<GroupResult>,
    pub failure: Option<Failure>,
    pub warnings: Vec<String>,
}

impl Failure {
    pub fn new(group: &Group, miss: Miss) -> Self {
        let case = group.case(miss.index).and_then(Case::label);
        Self {
            group: group.name.clone(),
            case,
            miss,
            is_smallest: false,
            varies: false,
            reference_time: None,
        }
    }

    /// The failure in two or three plain lines.
    pub fn describe(&self, interface: &Interface) -> String {
        let miss = &self.miss;
        let what = format!("{} in `{}` on {}", miss.verdict(), self.group, interface.brief(&miss.input));
        let answers = miss
            .actual
            .as_ref()
            .map(|actual| format!("\nexpected {}, got {}", miss.expected.brief(), actual.brief()));
        format!("{what}{}\n{}", answers.unwrap_or_default(), miss.fault.message).trim_end().to_owned()
    }
}

impl Grading {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.miss.verdict())
    }

    pub fn passed(&self) -> u64 {
        self.groups.iter().map(|group| group.passed).sum()
    }

    pub fn total(&self) -> u64 {
        self.groups.iter().map(|group| group.total).sum()
    }

    pub fn slowest(&self) -> Duration {
        self.groups.iter().map(|group| group.slowest).max().unwrap_or_default()
    }

    pub fn peak_memory(&self) -> u64 {
        self.groups.iter().map(|group| group.peak_memory).max().unwrap_or(0)
    }

    pub fn coverage(&self) -> Coverage {
        self.groups.iter().map(|group| group.coverage).max().unwrap_or_default()
    }

    /// The share of groups passed whole, from 0 to 100, by their points if any has some.
    pub fn score(&self) -> u8 {
        let has_points = self.groups.iter().any(|group| group.points.is_some_and(|points| points > 0.0));
        let weight = |group: &GroupResult| if has_points { group.points.unwrap_or(0.0) } else { 1.0 };
        let all: f64 = self.groups.iter().map(weight).sum();
        let won: f64 = self.groups.iter().filter(|group| group.status == Status::Passed).map(weight).sum();
        match (100.0 * won / all).round() as u8 {
            100 if won < all => 99,
            score => score,
        }
    }
}
