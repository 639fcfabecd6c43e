//! The one way to ask a built file for answers, however it takes its input.

use std::time::Duration;

use anyhow::Result;
use serde::{Serialize, Serializer};

use super::fault::Fault;
use crate::model::text::readable;
use crate::model::{Dialogue, Input, Value};

/// Each worker has its own. Dropping it ends its processes.
pub trait Executor: Send {
    /// One run for each of the first inputs, up to the first fault. If `stop` says so, only the runs that
    /// have finished are returned. A batch may blame a case on suspicion, so a fault counts only once
    /// [`Self::run_alone`] repeats it.
    fn run_batch(&mut self, inputs: &[Input], stop: Stop) -> Result<Vec<Run>>;

    /// Runs one input in a fresh process and an empty scratch folder, and keeps its prints.
    fn run_alone(&mut self, input: &Input) -> Result<Run>;
}

/// Asked every few milliseconds whether to give up.
pub type Stop<'a> = &'a dyn Fn(Used) -> bool;

/// The CPU time that a batch has used so far.
#[derive(Clone, Copy, Default)]
pub struct Used {
    /// With the runtime's start and the driver's work.
    pub total: Duration,
    /// By the case in hand, as its limit counts it.
    pub case: Duration,
}

impl Used {
    pub(super) fn after(self, earlier: Duration) -> Self {
        Self { total: earlier + self.total, ..self }
    }
}

/// How one input went.
pub struct Run {
    pub result: Result<Value, Box<Fault>>,
    pub time: Duration,
    /// Its share of its batch's CPU time. On a busy machine the `time`s of short cases add up to far more.
    pub cpu: Duration,
    pub memory: u64,
    /// It printed something, or a case of the same batch did.
    pub printed: bool,
    /// Known where it ran alone.
    pub prints: Option<Box<Prints>>,
    /// It answered on stdout, though the problem names a file for that.
    pub ignores_file: bool,
    /// With an interactor, what was said.
    pub dialogue: Option<Box<Dialogue>>,
    /// The share of the points that an interactor gave.
    pub credit: Option<f64>,
}

/// What a solution printed beside its answer.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Prints {
    /// The first few KiB, unless all are to be shown.
    #[serde(rename = "prints", serialize_with = "as_text")]
    pub text: Vec<u8>,
    #[serde(rename = "printed_bytes")]
    pub total: u64,
    #[serde(skip)]
    pub show_all: bool,
}

fn as_text<S: Serializer>(bytes: &[u8], out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&readable(bytes))
}

impl Run {
    pub fn new(result: Result<Value, Box<Fault>>, time: Duration, memory: u64) -> Self {
        Self {
            result,
            time,
            cpu: time,
            memory,
            printed: false,
            prints: None,
            ignores_file: false,
            dialogue: None,
            credit: None,
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.result.as_ref().err().map(AsRef::as_ref)
    }
}
