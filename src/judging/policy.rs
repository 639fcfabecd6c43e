//! How a group is run: which of its cases, on how many workers, and for how long.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::group::Group;
use crate::inputs::Constraints;

#[derive(Clone)]
pub struct Policy<'a> {
    pub jobs: usize,
    pub repetition: Repetition,
    pub stop_at_first_failure: bool,
    /// Whether a limit counts only once it is hit alone.
    pub confirm_limits: bool,
    /// The solution's CPU time, over all cases.
    pub budget: Option<Duration>,
    pub deadline: Option<Instant>,
    pub patience: Option<Patience>,
    /// Only these cases, one set after another.
    pub only: Option<Vec<BTreeSet<u64>>>,
    /// Otherwise, the cases in this range.
    pub range: Range<u64>,
    /// Only the inputs that meet these.
    pub within: Option<&'a Constraints>,
}

/// Whether the same cases will run again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repetition {
    /// They will. Answers are cached, and marks are kept.
    Suite,
    /// They may, but they are too many to keep marks of.
    CachedHunt,
    Hunt,
}

/// How long to wait for cases that can no longer change the verdict. Past that, the rest of the group is left.
#[derive(Clone, Copy)]
pub struct Patience {
    /// The solution's CPU time on one case, and on all.
    pub case: Duration,
    pub total: Duration,
    /// Whether it holds from the first case on, and not only from the first failure.
    pub at_once: bool,
}

impl Policy<'_> {
    pub fn new(jobs: usize) -> Self {
        Self {
            jobs,
            repetition: Repetition::Suite,
            stop_at_first_failure: false,
            confirm_limits: true,
            budget: None,
            deadline: None,
            patience: None,
            only: None,
            range: 0..u64::MAX,
            within: None,
        }
    }

    pub fn is_hunt(&self) -> bool {
        self.repetition != Repetition::Suite
    }

    pub fn count(&self, group: &Group) -> u64 {
        let in_range = group.count().min(self.range.end).saturating_sub(self.range.start);
        self.only.as_ref().map_or(in_range, |sets| sets.iter().map(|set| set.len() as u64).sum())
    }
}
