//! Calls a function or a class through a driver, which serves many cases a process. See `docs/drivers.md`.
//!
//! This file makes the requests, and works out which case is to blame for what.

pub(super) mod board;
mod process;
mod progress;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::executor::{Executor, Run, Stop, Used};
use super::fault::Fault;
use super::setup::Setup;
use crate::model::value::wire::{Reader, write_input};
use crate::model::{Input, Verdict};
use crate::system::process::{Exceeded, Launcher};
use process::{DriverProcess, Status, Task};
use progress::Progress;

/// A request takes no more cases once it is this long, so that it usually fits in the pipe at once.
const REQUEST_BYTES: usize = 60 << 10;

const DAMAGE: &str = "the solution closed or overwrote the judge's channels (descriptors 3 to 5), \
                      perhaps by writing outside an array";

pub struct DriverExecutor {
    launcher: Launcher,
    /// Kept between batches.
    process: Option<DriverProcess>,
    setup: Arc<Setup>,
}

/// What is left to do after a request.
enum Next {
    Continue,
    /// One of the next so many cases broke something, but it is not known which. They are run singly.
    Isolate(usize),
    Return,
}

impl Executor for DriverExecutor {
    fn run_batch(&mut self, inputs: &[Input], stop: Stop) -> Result<Vec<Run>> {
        self.launcher.stack_request = None;
        let mut runs = Vec::with_capacity(inputs.len());
        let (mut singly_until, mut cpu_used) = (0, Duration::ZERO);
        while runs.len() < inputs.len() {
            let is_new = self.process.is_none();
            let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
            let cpu_before = if is_new { Duration::ZERO } else { process.monitor.cpu() };
            let stop =
                |now: Used| stop(Used { total: cpu_used + now.total.saturating_sub(cpu_before), ..now });

            let next = if is_new {
                self.load(&mut process, &mut runs, &stop)?
            } else {
                let end = if runs.len() < singly_until { runs.len() + 1 } else { inputs.len() };
                self.serve(&mut process, &inputs[runs.len()..end], &mut runs, &stop)?
            };
            cpu_used += process.monitor.cpu().saturating_sub(cpu_before);
            self.process = Some(process).filter(DriverProcess::is_running);
            match next {
                Next::Continue => {}
                Next::Isolate(cases) => singly_until = runs.len() + cases,
                Next::Return => break,
            }
        }
        Ok(runs)
    }

    /// Prints from loading are left out unless loading failed.
    fn run_alone(&mut self, input: &Input) -> Result<Run> {
        self.launcher.stack_request = self.setup.stack_request();
        self.process.take().map_or(Ok(()), |mut process| process.end(&mut self.launcher))?;
        let (mut process, mut runs) = (self.start()?, Vec::new());
        if matches!(self.load(&mut process, &mut runs, &|_| false)?, Next::Continue) {
            self.serve(&mut process, std::slice::from_ref(input), &mut runs, &|_| false)?;
        }
        process.end(&mut self.launcher)?;
        let run = runs.pop().context("the driver gave no account of its one case")?;
        Ok(Run { prints: Some(self.setup.prints(&process.prints, process.has_exited)), ..run })
    }
}

impl DriverExecutor {
    pub fn new(setup: Arc<Setup>) -> Result<Self> {
        Ok(Self { launcher: setup.launcher()?, process: None, setup })
    }

    fn start(&mut self) -> Result<DriverProcess> {
        DriverProcess::start(&mut self.launcher, self.setup.limits)
            .with_context(|| format!("cannot run {}", self.setup.source.name))
    }

    fn fault(&self, status: &Status, process: &DriverProcess) -> Result<Option<Box<Fault>>> {
        Ok(match status {
            Status::Rang | Status::Stopped => None,
            Status::Exited(ended) => Some(self.setup.crash(ended, &process.stderr)?),
            Status::Breached(breach, _) => Some(self.setup.breach(*breach, &process.stack)),
            Status::Damaged => Some(Fault::new(Verdict::RuntimeError, DAMAGE)),
        })
    }

    /// Waits for the user's file to load. A failure is the next case's run.
    fn load(&mut self, process: &mut DriverProcess, runs: &mut Vec<Run>, stop: Stop) -> Result<Next> {
        let (status, progress) = process.follow(&mut self.launcher, Task::Load, stop)?;
        if let Some(mut fault) = self.fault(&status, process)? {
            fault.while_loading = true;
            fault.message.insert_str(0, "while the file was loading, before any call:\n");
            runs.push(Run::new(Err(fault), progress.least_time(0), process.monitor.peak_memory()));
        }
        Ok(if matches!(status, Status::Rang) { Next::Continue } else { Next::Return })
    }

    /// Sends one request for the first of `inputs`, and adds a run for each case that it settles.
    fn serve(
        &mut self,
        process: &mut DriverProcess,
        inputs: &[Input],
        runs: &mut Vec<Run>,
        stop: Stop,
    ) -> Result<Next> {
        let (request, cases) = request(&self.setup, inputs)?;
        let (mut status, progress) =
            process.follow(&mut self.launcher, Task::Serve { request: &request, cases }, stop)?;
        let (trusted, mut suspects) = match &status {
            Status::Breached(_, suspects) => (*suspects.start(), suspects.clone().count()),
            Status::Damaged => (0, cases),
            _ => (progress.case(), 1),
        };
        let first = runs.len();
        if !self.read_runs(process, &inputs[..trusted], &progress, runs)? {
            runs.truncate(first);
            process.end(&mut self.launcher)?;
            (status, suspects) = (Status::Damaged, cases);
        }
        share_cpu(&mut runs[first..], progress.total_time());
        if let Some(fault) = runs[first..].last().and_then(Run::fault) {
            // A runtime that has run out of memory is not fit to go on.
            if fault.verdict.is_limit() {
                process.end(&mut self.launcher)?;
            }
            return Ok(Next::Return);
        }
        Ok(match self.fault(&status, process)? {
            None if matches!(status, Status::Stopped) => Next::Return,
            None => Next::Continue,
            Some(fault) if suspects == 1 => {
                let time = progress.least_time(runs.len() - first);
                runs.push(Run::new(Err(fault), time, process.monitor.peak_memory()));
                Next::Return
            }
            Some(_) => Next::Isolate(suspects),
        })
    }

    /// Adds a run for each input, up to the first fault. Returns false if a record is damaged.
    fn read_runs(
        &self,
        process: &DriverProcess,
        inputs: &[Input],
        progress: &Progress,
        runs: &mut Vec<Run>,
    ) -> Result<bool> {
        let (records, limits) = (process.board.records()?, &self.setup.limits);
        // What a limit was broken with is not the measure of the cases before.
        let (memory, printed) = (process.monitor.peak_memory().min(limits.memory), process.prints.total > 0);
        let mut records = Reader::new(&records);
        for (case, input) in inputs.iter().enumerate() {
            let Ok(run) = board::read_record(&mut records, &self.setup, input) else { return Ok(false) };
            // The driver's clock also runs while the process waits for a CPU.
            let time = run.time.min(progress.most_time(case));
            let result =
                if time > limits.time { Err(Fault::past(Exceeded::Time, limits)) } else { run.result };
            let is_fault = result.is_err();
            runs.push(Run { printed, ..Run::new(result, time, memory) });
            if is_fault {
                break;
            }
        }
        Ok(true)
    }
}

/// Takes the waits for a core out of each run's `cpu`, as far as the `total` of all tells.
fn share_cpu(runs: &mut [Run], total: Duration) {
    let clocked: Duration = runs.iter().map(|run| run.time).sum();
    if clocked > total {
        runs.iter_mut().for_each(|run| run.cpu = run.time.mul_f64(total.div_duration_f64(clocked)));
    }
}

/// The bytes of a request, and how many of `inputs` are in it.
fn request(setup: &Setup, inputs: &[Input]) -> io::Result<(Vec<u8>, usize)> {
    const HEADER: usize = 8;
    let (mut bytes, mut cases) = (vec![0; HEADER], 0);
    while cases < inputs.len() && bytes.len() < REQUEST_BYTES {
        write_input(&mut bytes, &setup.interface, &inputs[cases]);
        cases += 1;
    }
    let length =
        i32::try_from(bytes.len() - HEADER).map_err(|_| io::Error::other("an input is over 2 GiB"))?;
    bytes[..HEADER].copy_from_slice([(cases as u32).to_le_bytes(), length.to_le_bytes()].as_flattened());
    Ok((bytes, cases))
}
