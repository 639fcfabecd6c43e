//! One line of the history. These names are stored, so they never change.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::judging::assessment::TestCount;
use crate::model::Verdict;

/// A time of day that outlasts the process: milliseconds since 1970.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    #[serde(rename = "at_ms")]
    pub at: Moment,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// A starter was written.
    Start {
        problem: String,
        language: String,
    },
    Submit(Submit),
    /// A debrief found the hint that a mock's submit went without.
    Cause {
        problem: String,
        hint: String,
    },
    /// The hints up to this one, counting from 1, were shown.
    Hint {
        problem: String,
        number: usize,
    },
    /// The editorial or a model solution was shown.
    Reveal {
        problem: String,
    },
    /// A mock was finished.
    Mock {
        problems: Vec<String>,
        score: u8,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tests: Option<TestCount>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submit {
    pub problem: String,
    pub language: String,
    pub file: String,
    pub verdict: Verdict,
    pub score: u8,
    /// The likely cause of the failure.
    pub hint: Option<String>,
    /// It took more time or memory than the problem allows, which a flag let it have.
    #[serde(default)]
    pub over_limits: bool,
    /// It passed, but only the answers to the examples and the user's own cases were checked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unproven: bool,
    /// The name under which its source was kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

impl Moment {
    pub fn now() -> Self {
        Self(0).after(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
    }

    pub fn after(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis() as u64))
    }

    /// Zero if `earlier` is not earlier, as after the clock was set back.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

impl Submit {
    pub fn passes(&self) -> bool {
        self.verdict == Verdict::Accepted && !self.over_limits
    }
}
