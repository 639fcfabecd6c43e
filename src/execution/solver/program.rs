//! Runs cases through a plain program, a process each.

use std::borrow::Cow;
use std::fs;
use std::io;
use std::time::Duration;

use super::{Layout, Outcome, Prints, Run, Setup, Stop, printed};
use crate::model::value::{Input, Interface, Value};
use crate::system::process::{Exceeded, Launcher, Ran};

pub fn run_batch(
    setup: &Setup,
    layout: &Layout,
    launcher: &mut Launcher,
    inputs: &[Input],
    stop: Stop,
) -> io::Result<Vec<Run>> {
    let (mut runs, mut cpu_used) = (Vec::new(), Duration::ZERO);
    for input in inputs {
        let ran = launch(setup, layout, launcher, input, &|cpu| stop(cpu_used + cpu))?;
        if ran.stopped {
            break;
        }
        cpu_used += ran.ended.cpu;
        let run = settle(setup, layout, launcher, ran);
        let is_answer = run.outcome.is_answer();
        runs.push(run);
        if !is_answer || stop(cpu_used) {
            break;
        }
    }
    Ok(runs)
}

pub fn run_alone(
    setup: &Setup,
    layout: &Layout,
    launcher: &mut Launcher,
    input: &Input,
) -> io::Result<(Run, Prints)> {
    let ran = launch(setup, layout, launcher, input, &|_| false)?;
    let prints = Prints::from(&ran.stderr);
    Ok((settle(setup, layout, launcher, ran), prints))
}

fn launch(
    setup: &Setup,
    layout: &Layout,
    launcher: &mut Launcher,
    input: &Input,
    stop: Stop,
) -> io::Result<Ran> {
    let stdin = match &setup.interface {
        Interface::Stdio => Cow::from(input.first().and_then(Value::as_bytes).unwrap_or_default()),
        Interface::Function(function) => layout.text(function, input).into_bytes().into(),
        Interface::Class(_) => {
            return Err(io::Error::other("a class cannot be judged through stdin and stdout"));
        }
    };
    launcher.empty_scratch()?;
    launcher.run(&[], &stdin, stop)
}

fn settle(setup: &Setup, layout: &Layout, launcher: &Launcher, ran: Ran) -> Run {
    let printed = ran.stderr.total > 0;
    let ended = ran.ended;
    let outcome = match ran.breach {
        Some(breach) => breach.into(),
        None if !ended.exit.success() => Outcome::of_crash(&ended, &ran.stderr),
        None => {
            let text = answer_file(launcher).unwrap_or_else(|| ran.stdout.into_bytes());
            match &setup.interface {
                _ if text.len() as u64 > setup.limits.output => Outcome::Exceeded(Exceeded::Output),
                Interface::Function(function) => {
                    Outcome::Answer(printed::read(text, &function.returns, layout.counted_answer))
                }
                _ => Outcome::Answer(Value::Bytes(text)),
            }
        }
    };
    // What an answer took beyond the limit was its runtime's start.
    let time = if outcome.is_answer() { ended.cpu.min(setup.limits.time) } else { ended.cpu };
    Run { outcome, time, peak_memory: ended.peak_memory, while_loading: false, printed }
}

/// What the program wrote to `$OUTPUT_PATH`, if anything. A link there could lead out of the sandbox.
fn answer_file(launcher: &Launcher) -> Option<Vec<u8>> {
    let path = launcher.answer_file();
    let is_written = fs::symlink_metadata(&path).is_ok_and(|file| file.is_file() && file.len() > 0);
    is_written.then(|| fs::read(path).ok()).flatten()
}
