//! A built file, ready to answer inputs from any thread.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::cores;
use super::driver::DriverExecutor;
use super::executor::{Executor, Run, Stop};
use super::setup::Setup;
use super::stdio::StdioExecutor;
use crate::model::{Input, Interface, Verdict};
use crate::system::{Limits, Pool};

type Executors = Arc<Pool<Box<dyn Executor>>>;

/// Clones share their processes.
#[derive(Clone)]
pub struct Runner {
    /// The function or class that is called. None for a stdin/stdout program.
    pub entry: Option<String>,
    pub interface: Interface,
    pub limits: Limits,
    /// Whether each case gets a process of its own, though a driver could serve many.
    pub is_isolated: bool,
    executors: Executors,
    with_larger_heap: Option<Executors>,
}

impl From<Setup> for Runner {
    fn from(setup: Setup) -> Self {
        let with_larger_heap = setup.with_larger_heap().map(|setup| Self::from(setup).executors);
        let (entry, interface, limits) = (setup.entry.clone(), setup.interface.clone(), setup.limits);
        let setup = Arc::new(setup);
        let start = move || -> Result<Box<dyn Executor>> {
            Ok(match setup.entry {
                Some(_) => Box::new(DriverExecutor::new(setup.clone())?),
                None => Box::new(StdioExecutor::new(setup.clone())?),
            })
        };
        Self { with_larger_heap, ..Self::new(entry, interface, limits, Pool::new(start)) }
    }
}

impl Runner {
    pub fn new(
        entry: Option<String>,
        interface: Interface,
        limits: Limits,
        executors: Pool<Box<dyn Executor>>,
    ) -> Self {
        Self {
            entry,
            interface,
            limits,
            is_isolated: false,
            executors: Arc::new(executors),
            with_larger_heap: None,
        }
    }

    /// The same file, with a process for each case.
    pub fn isolated(&self) -> Self {
        Self { is_isolated: true, ..self.clone() }
    }

    /// Ends the processes that wait between batches, so that the next batch finds no state.
    pub fn restart(&self) {
        self.executors.clear();
    }

    pub fn costs_a_process(&self) -> bool {
        self.entry.is_none() || self.is_isolated
    }

    /// One run for each of the first inputs: up to the first fault, or until `stop` says so.
    pub fn run(&self, inputs: &[Input], stop: Stop) -> Result<Vec<Run>> {
        let mut runs: Vec<Run> = Vec::with_capacity(inputs.len());
        let (mut used, was_stopped) = (Duration::ZERO, Cell::new(false));
        while runs.len() < inputs.len()
            && runs.last().and_then(Run::fault).is_none()
            && !was_stopped.get()
            && !stop(used)
        {
            let rest = &inputs[runs.len()..];
            let pause = |cpu| {
                was_stopped.set(stop(used + cpu));
                was_stopped.get() || cores::are_wanted()
            };
            let more = cores::shared(|| match self.is_isolated {
                true => Ok(vec![self.executors.with(|executor| executor.run_alone(&rest[0]))?]),
                false => self.executors.with(|executor| executor.run_batch(rest, &pause)),
            })?;
            used += more.iter().map(|run| run.time).sum::<Duration>();
            runs.extend(more);
        }
        Ok(runs)
    }

    /// Runs one input in a fresh process. The caller says how it shares the [`cores`].
    pub fn run_alone(&self, input: &Input) -> Result<Run> {
        let run = self.executors.with(|executor| executor.run_alone(input))?;
        match (&self.with_larger_heap, run.fault().map(|fault| fault.verdict)) {
            (Some(executors), Some(Verdict::MemoryLimit)) => executors.fresh()?.run_alone(input),
            _ => Ok(run),
        }
    }
}
