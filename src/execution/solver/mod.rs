//! Gets answers from a built solution, through its driver or through stdin and stdout.
//!
//! An `io::Error` from here is the judge's fault and never a verdict. A batch may blame a case on
//! suspicion, so a failure counts only once [`Solver::run_alone`] repeats it.

mod board;
mod driver;
mod layout;
mod printed;
mod program;
mod progress;
mod session;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use layout::Layout;
use session::Session;

use crate::model::value::{Input, Interface, Value};
use crate::system::process::{
    Breach, Command, Ended, Exceeded, Excerpt, Exit, Finished, Launcher, Limits, MAX_THREADS,
};

#[derive(Clone, Debug)]
pub enum Mode {
    /// One process serves many cases, as `docs/drivers.md` describes.
    Driver,
    /// One process a case. The layout matters only to a function problem.
    Program(Layout),
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub command: Command,
    pub mode: Mode,
    /// For an in-place problem, `returns` is the type of the judged argument.
    pub interface: Interface,
    pub limits: Limits,
    pub confined: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Answer(Value),
    /// The error, with the user's file and line where they are known.
    Threw(String),
    /// The process ended with no answer. `stderr` is the end of what it wrote there.
    Crashed {
        exit: Exit,
        stderr: String,
    },
    /// It broke a rule of the judge. The text is a sentence that starts with "the solution".
    Broke(String),
    Exceeded(Exceeded),
}

#[derive(Clone, Debug)]
pub struct Run {
    pub outcome: Outcome,
    pub time: Duration,
    pub peak_memory: u64,
    /// It happened before any call.
    pub while_loading: bool,
    /// It printed something, or a case of the same request did.
    pub printed: bool,
}

/// What a solution printed beside its answer.
#[derive(Clone, Debug, Default)]
pub struct Prints {
    /// The first few KiB.
    pub text: Vec<u8>,
    pub total: u64,
}

/// Says whether to give up, when told the CPU time used so far.
type Stop<'a> = &'a dyn Fn(Duration) -> bool;

/// One for each worker thread. Nothing starts until it is first used, and nothing is left when it is dropped.
pub struct Solver {
    setup: Arc<Setup>,
    launcher: Option<Launcher>,
    /// The driver's process, between batches.
    session: Option<Session>,
}

impl Solver {
    pub fn new(setup: Arc<Setup>) -> Self {
        Self { setup, launcher: None, session: None }
    }

    /// One run for each of the first inputs, in order. The last is the first that is no answer. `stop` is
    /// asked every few milliseconds, with the CPU time of this call; if it says so, only the cases that
    /// have finished are returned.
    pub fn run_batch(&mut self, inputs: &[Input], stop: &dyn Fn(Duration) -> bool) -> io::Result<Vec<Run>> {
        if inputs.is_empty() {
            return Ok(Vec::new());
        }
        self.with_launcher(|setup, launcher, session| match &setup.mode {
            Mode::Driver => driver::run_batch(setup, launcher, session, inputs, stop),
            Mode::Program(layout) => program::run_batch(setup, layout, launcher, inputs, stop),
        })
    }

    /// Runs one case in a fresh process and an empty scratch folder. Prints from loading are left out
    /// unless loading failed.
    pub fn run_alone(&mut self, input: &Input) -> io::Result<(Run, Prints)> {
        self.with_launcher(|setup, launcher, session| {
            end_session(launcher, session)?;
            match &setup.mode {
                Mode::Driver => driver::run_alone(setup, launcher, input),
                Mode::Program(layout) => program::run_alone(setup, layout, launcher, input),
            }
        })
    }

    /// Runs the command as a plain program with more arguments. The scratch folder is left as it is.
    pub fn run_with(&mut self, arguments: &[OsString], stdin: &[u8]) -> io::Result<Finished> {
        self.with_launcher(|_, launcher, session| {
            end_session(launcher, session)?;
            Ok(launcher.run(arguments, stdin, &|_| false)?.into())
        })
    }

    /// The program's working folder. Files put here are there for the next [`Self::run_with`].
    pub fn scratch(&mut self) -> io::Result<&Path> {
        Ok(started(&mut self.launcher, &self.setup)?.scratch())
    }

    fn with_launcher<T>(
        &mut self,
        work: impl FnOnce(&Setup, &mut Launcher, &mut Option<Session>) -> io::Result<T>,
    ) -> io::Result<T> {
        let result = work(&self.setup, started(&mut self.launcher, &self.setup)?, &mut self.session);
        if result.is_err() {
            // The launcher may be in the middle of a run.
            (self.launcher, self.session) = (None, None);
        }
        result
    }
}

fn started<'a>(launcher: &'a mut Option<Launcher>, setup: &Setup) -> io::Result<&'a mut Launcher> {
    Ok(match launcher {
        Some(launcher) => launcher,
        None => launcher.insert(Launcher::for_solution(
            &setup.command,
            setup.limits,
            setup.confined,
            &Default::default(),
        )?),
    })
}

fn end_session(launcher: &mut Launcher, session: &mut Option<Session>) -> io::Result<()> {
    session.take().map_or(Ok(()), |mut session| session.end(launcher))
}

impl Outcome {
    fn is_answer(&self) -> bool {
        matches!(self, Self::Answer(_))
    }

    fn of_crash(ended: &Ended, stderr: &Excerpt) -> Self {
        if ended.overflowed_stack() {
            return Self::Threw("stack overflow: the recursion is endless, or far too deep".to_owned());
        }
        Self::Crashed { exit: ended.exit, stderr: stderr.ending() }
    }
}

impl From<Breach> for Outcome {
    fn from(breach: Breach) -> Self {
        match breach {
            Breach::Limit(exceeded) => Self::Exceeded(exceeded),
            Breach::Threads => Self::Broke(format!("the solution started more than {MAX_THREADS} threads")),
        }
    }
}

impl From<&Excerpt> for Prints {
    fn from(excerpt: &Excerpt) -> Self {
        Self { text: excerpt.head.clone(), total: excerpt.total }
    }
}
