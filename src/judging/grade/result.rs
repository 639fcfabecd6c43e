//! What grading tells the outside: events as it goes, and a result at the end.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::judging::failure::Failure;
use crate::judging::group::GroupInfo;
use crate::judging::tally::Mark;
use crate::model::{Verdict, units};
use crate::problems::GroupKind;

#[derive(Serialize)]
#[serde(tag = "event", content = "data", rename_all = "snake_case")]
pub enum Event {
    /// The groups that are about to run, by their ids, all still marked as skipped.
    Planned(Vec<GroupResult>),
    /// `total` is None where only the clock ends the group.
    Progress {
        group: usize,
        done: u64,
        total: Option<u64>,
    },
    /// A case has just failed, while its group goes on. That is no verdict: the case may yet pass alone.
    Failing {
        group: usize,
        text: String,
    },
    GroupDone(GroupResult),
    Searching,
    Shrinking,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    Failed,
    #[default]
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

#[derive(Clone, Default, Serialize)]
pub struct GroupResult {
    #[serde(flatten)]
    pub info: GroupInfo,
    pub status: Status,
    /// The share of its points that it earned: that of its worst case, unless each case earns its own.
    pub credit: f64,
    pub passed: u64,
    /// Those of the passed cases that only kept to the limits, since nothing could check their answers.
    pub unchecked: u64,
    pub total: u64,
    /// How many cases the group has, where only some of them ran.
    #[serde(rename = "sampled", serialize_with = "is_some")]
    pub sampled_from: Option<u64>,
    /// Whether a crash or a limit kept the rest of its cases from running.
    pub ended_early: bool,
    /// Only its status may be told, so it counts as one case.
    pub hidden: bool,
    pub coverage: Coverage,
    /// Left out of the JSON, where the groups are the same on every run.
    #[serde(skip)]
    pub slowest: Duration,
    #[serde(skip)]
    pub peak_memory: u64,
}

/// The groups summed up.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Totals {
    pub passed: u64,
    /// Those of the passed cases that only kept to the limits, since nothing could check their answers.
    pub unchecked: u64,
    pub total: u64,
    /// The share of groups passed, from 0 to 100, by their points if any has some.
    pub score: u8,
    #[serde(rename = "max_time_ms", serialize_with = "units::in_ms")]
    pub slowest: Duration,
    #[serde(rename = "peak_memory_kib", serialize_with = "units::in_kib")]
    pub peak_memory: u64,
    pub coverage: Coverage,
}

/// In JSON, its text.
#[derive(Clone)]
pub enum Warning {
    /// Why a submit ran only listed cases.
    ListedOnly(String),
    /// A sentence that follows the group's name.
    OfGroup(GroupInfo, String),
    /// The solution passes, but its time grows faster than the reference's.
    Growth(String),
    /// The reference was still at work when the time was up.
    Stuck(String),
    Other(String),
}

#[derive(Default)]
pub struct Grading {
    pub groups: Vec<GroupResult>,
    /// It names the first group that failed, wherever its input was found.
    pub failure: Option<Failure>,
    pub warnings: Vec<Warning>,
    /// For each generated group, how its cases went.
    pub marks: Vec<Vec<Mark>>,
    /// Whether the solution printed anything.
    pub printed: bool,
}

/// An error that may quote the cases of a group of this kind.
#[derive(Debug, thiserror::Error)]
#[error("{1:#}")]
pub struct GroupError(pub GroupKind, pub anyhow::Error);

impl Grading {
    /// Takes the points of each group that requires one that did not pass.
    pub(super) fn apply_requirements(&mut self) {
        let failed = self.groups.iter().filter(|group| group.status != Status::Passed);
        let failed: Vec<_> = failed.map(|group| group.info.name.clone()).collect();
        for group in self.groups.iter_mut().filter(|group| group.credit > 0.0) {
            if group.info.earning.requires.iter().any(|name| failed.contains(name)) {
                group.credit = 0.0;
                let text = "earns no points, since a case that it requires has failed".to_owned();
                self.warnings.push(Warning::OfGroup(group.info.clone(), text));
            }
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, Failure::verdict)
    }
}

impl GroupResult {
    /// Adds the cases of a group that ran after its own.
    pub(in crate::judging) fn absorb(&mut self, later: &Self) {
        (self.status, self.credit) = (later.status, later.credit);
        self.passed += later.passed;
        self.unchecked += later.unchecked;
        self.total += later.total;
        self.coverage = self.coverage.max(later.coverage);
        self.slowest = self.slowest.max(later.slowest);
        self.peak_memory = self.peak_memory.max(later.peak_memory);
    }
}

impl Totals {
    pub fn of(groups: &[GroupResult]) -> Self {
        let has_points = groups.iter().any(|group| group.info.points.is_some_and(|points| points > 0.0));
        let weight = |group: &GroupResult| if has_points { group.info.points.unwrap_or(0.0) } else { 1.0 };
        let scored = || groups.iter().filter(|group| !group.info.is_searched && weight(group) > 0.0);
        let won: f64 = scored().map(|group| group.credit * weight(group)).sum();
        // A searched group that fails counts as one more group of the mean weight.
        let caught =
            groups.iter().filter(|group| group.info.is_searched && group.status == Status::Failed).count();
        let all = scored().map(weight).sum::<f64>() * (1.0 + caught as f64 / scored().count().max(1) as f64);
        Self {
            passed: groups.iter().map(|group| group.passed).sum(),
            unchecked: groups.iter().map(|group| group.unchecked).sum(),
            total: groups.iter().map(|group| group.total).sum(),
            score: ((100.0 * won / all).round() as u8).min(if won < all { 99 } else { 100 }),
            slowest: groups.iter().map(|group| group.slowest).max().unwrap_or_default(),
            peak_memory: groups.iter().map(|group| group.peak_memory).max().unwrap_or(0),
            coverage: groups.iter().map(|group| group.coverage).max().unwrap_or_default(),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ListedOnly(why) => write!(out, "only listed cases ran: {why}"),
            Self::OfGroup(group, text) => write!(out, "group `{}` {text}", group.name),
            Self::Growth(text) | Self::Stuck(text) | Self::Other(text) => out.write_str(text),
        }
    }
}

impl Serialize for Warning {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

fn is_some<S: Serializer>(count: &Option<u64>, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_bool(count.is_some())
}
