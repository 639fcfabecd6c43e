//! The ways in which a run can end without an answer, each with its verdict and its words.

use crate::model::{Verdict, units};
use crate::system::process::{Breach, Exceeded, Limits, MAX_THREADS};

#[derive(Debug, Clone)]
pub struct Fault {
    pub verdict: Verdict,
    pub message: String,
    /// It happened before any call, so every input would meet it.
    pub while_loading: bool,
    /// The time went by waiting, not computing.
    pub was_idle: bool,
}

impl Fault {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Box<Self> {
        Box::new(Self { verdict, message: message.into(), while_loading: false, was_idle: false })
    }

    pub(super) fn of_breach(breach: Breach, limits: &Limits) -> Box<Self> {
        match breach {
            Breach::Limit(exceeded) => Self::past(exceeded, limits),
            Breach::Threads => Self::new(
                Verdict::RuntimeError,
                format!("the solution started more than {MAX_THREADS} threads"),
            ),
        }
    }

    pub(super) fn past(exceeded: Exceeded, limits: &Limits) -> Box<Self> {
        let time = units::duration(limits.time);
        let (verdict, message) = match exceeded {
            Exceeded::Time => (Verdict::TimeLimit, format!("it used more than {time} of CPU time")),
            Exceeded::Idle => (
                Verdict::TimeLimit,
                format!("it was idle for more than {time}: asleep, or waiting for input"),
            ),
            Exceeded::Memory => (
                Verdict::MemoryLimit,
                format!("it needed more than {} of memory", units::size(limits.memory)),
            ),
            Exceeded::Output => (
                Verdict::OutputLimit,
                format!("it wrote more than {} for one case", units::size(limits.output)),
            ),
        };
        Box::new(Self { verdict, message, while_loading: false, was_idle: exceeded == Exceeded::Idle })
    }
}
