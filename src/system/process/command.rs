//! What to run, and under which limits.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::units;

/// A solution's stack: room for a million frames of 500 bytes.
pub const STACK_BYTES: u64 = 512 << 20;

/// The stack that a solution gets here. It is less where a hard limit forbids more, as macOS's does.
pub fn stack_bytes() -> u64 {
    rustix::process::getrlimit(rustix::process::Resource::Stack)
        .maximum
        .map_or(STACK_BYTES, |hard| hard.min(STACK_BYTES))
}

/// Words for a report, on a machine where the stack is smaller than usual.
pub fn explain_small_stack() -> Option<String> {
    let [here, usual] = [stack_bytes(), STACK_BYTES].map(units::size);
    (stack_bytes() < STACK_BYTES)
        .then(|| format!("this machine limits the stack to {here} (`ulimit -Hs`); the usual size is {usual}"))
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Command {
    /// An absolute path.
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(OsString, OsString)>,
    /// What a confined program may read and execute, beside the system's libraries.
    pub readable: Vec<PathBuf>,
    /// What it may not read, even inside a readable folder.
    #[serde(default)]
    pub hidden: Vec<PathBuf>,
    /// Sanitizers reserve terabytes that they never touch.
    pub unlimited_address_space: bool,
    /// The CPU time that a plain program gets on top of its limit, for its runtime to start.
    #[serde(default)]
    pub start_up: Duration,
}

impl Command {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    pub fn arg(mut self, argument: impl Into<OsString>) -> Self {
        self.arguments.push(argument.into());
        self
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn env(mut self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        self.environment.push((name.into(), value.into()));
        self
    }

    pub fn reading(mut self, path: impl Into<PathBuf>) -> Self {
        self.readable.push(path.into());
        self
    }
}

/// Final limits: a language's factor and allowance are already in them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, over all threads.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes of an answer, and of prints.
    pub output: u64,
}
