//! Runs a plain program, a process a case, with the input on its stdin.

mod printed;

use std::borrow::Cow;
use std::fs;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::executor::{Executor, Run, Stop};
use super::fault::Fault;
use super::setup::Setup;
use crate::model::{Input, Interface, Value};
use crate::system::process::{Exceeded, Launcher, Ran};

pub struct StdioExecutor {
    launcher: Launcher,
    setup: Arc<Setup>,
}

impl Executor for StdioExecutor {
    fn run_batch(&mut self, inputs: &[Input], stop: Stop) -> Result<Vec<Run>> {
        self.launcher.stack_request = None;
        let (mut runs, mut cpu_used) = (Vec::new(), Duration::ZERO);
        for input in inputs {
            let ran = self.launch(input, &|cpu| stop(cpu_used + cpu))?;
            if ran.stopped {
                break;
            }
            cpu_used += ran.ended.cpu;
            runs.push(self.read(ran)?);
            if runs.last().and_then(Run::fault).is_some() || stop(cpu_used) {
                break;
            }
        }
        Ok(runs)
    }

    fn run_alone(&mut self, input: &Input) -> Result<Run> {
        self.launcher.stack_request = self.setup.stack_request();
        let ran = self.launch(input, &|_| false)?;
        let prints = self.setup.prints(&ran.stderr, ran.breach.is_none() && !ran.ended.exit.success());
        Ok(Run { prints: Some(prints), ..self.read(ran)? })
    }
}

impl StdioExecutor {
    pub fn new(setup: Arc<Setup>) -> Result<Self> {
        Ok(Self { launcher: setup.launcher()?, setup })
    }

    fn launch(&mut self, input: &Input, stop: Stop) -> Result<Ran> {
        let stdin = stdin(&self.setup, input);
        let ran = self.launcher.empty_scratch().and_then(|()| self.launcher.run(&[], &stdin, stop));
        ran.with_context(|| format!("cannot run {}", self.setup.source.name))
    }

    fn read(&self, Ran { ended, breach, stdout, stderr, stack, .. }: Ran) -> Result<Run> {
        let limits = &self.setup.limits;
        let result = match breach {
            Some(breach) => Err(self.setup.breach(breach, &stack)),
            None if !ended.exit.success() => Err(self.setup.crash(&ended, &stderr)?),
            None => match answer_file(&self.launcher).unwrap_or_else(|| stdout.into_bytes()) {
                text if text.len() as u64 > limits.output => Err(Fault::past(Exceeded::Output, limits)),
                text => Ok(answer(&self.setup, text)),
            },
        };
        // What an answer took beyond the limit was its runtime's start.
        let time = if result.is_ok() { ended.cpu.min(limits.time) } else { ended.cpu };
        Ok(Run { printed: stderr.total > 0, ..Run::new(result, time, ended.peak_memory) })
    }
}

pub(super) fn stdin<'a>(setup: &Setup, input: &'a [Value]) -> Cow<'a, [u8]> {
    match &setup.interface {
        Interface::Function(function) => setup.layout.text(function, input).into_bytes().into(),
        _ => Cow::from(input.first().and_then(Value::as_bytes).unwrap_or_default()),
    }
}

/// What a program's output stands for.
pub(super) fn answer(setup: &Setup, text: Vec<u8>) -> Value {
    match &setup.interface {
        Interface::Function(function) => printed::read(text, &function.returns, setup.layout.counted_answer),
        _ => Value::Bytes(text),
    }
}

/// What the program wrote to `$OUTPUT_PATH`, if anything. A link there could lead out of the sandbox.
fn answer_file(launcher: &Launcher) -> Option<Vec<u8>> {
    let path = launcher.answer_file();
    let is_written = fs::symlink_metadata(&path).is_ok_and(|file| file.is_file() && file.len() > 0);
    is_written.then(|| fs::read(path).ok()).flatten()
}
