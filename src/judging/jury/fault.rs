//! Puts the ways in which a run can end without an answer into a verdict and words.

use super::Runner;
use crate::execution::solver::Outcome;
use crate::languages::Crash;
use crate::model::units;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::system::process::{self, Exceeded, Exit};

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
    pub(super) fn sort(runner: &Runner, outcome: Outcome, while_loading: bool) -> Result<Value, Box<Self>> {
        let was_idle = matches!(outcome, Outcome::Exceeded(Exceeded::Idle));
        let (verdict, mut message) = match outcome {
            Outcome::Answer(answer) => return Ok(answer),
            Outcome::Exceeded(exceeded) => past_limit(runner, exceeded),
            Outcome::Broke(message) => (Verdict::RuntimeError, message),
            Outcome::Threw(message) => runtime_error(runner, &message, &message),
            Outcome::Crashed { exit, stderr } => {
                match runner.language.language.explain_crash(&stderr, &runner.source) {
                    Crash::OutOfMemory => past_limit(runner, Exceeded::Memory),
                    Crash::Error(said) | Crash::Unsupported(said) => {
                        runtime_error(runner, &death(runner, &said, exit), &stderr)
                    }
                }
            }
        };
        if while_loading {
            message.insert_str(0, "while the file was loading, before any call:\n");
        }
        Err(Box::new(Self { verdict, message, while_loading, was_idle }))
    }
}

/// What the runtime `said`, and how the process ended where that adds to it.
fn death(runner: &Runner, said: &str, exit: Exit) -> String {
    match (said.trim_end(), exit) {
        ("", Exit::Code(code)) if runner.entry.is_some() => {
            format!("the process exited with code {code} before it returned an answer")
        }
        (said, Exit::Code(_)) if runner.entry.is_some() => said.to_owned(),
        (said, _) => format!("{said}\n{exit}"),
    }
}

fn runtime_error(runner: &Runner, message: &str, last_words: &str) -> (Verdict, String) {
    let refusal = process::explain_refusal(last_words).filter(|_| runner.is_confined());
    (Verdict::RuntimeError, [message.trim()].into_iter().chain(refusal).collect::<Vec<_>>().join("\n"))
}

fn past_limit(runner: &Runner, exceeded: Exceeded) -> (Verdict, String) {
    let limits = runner.limits();
    let time = units::duration(limits.time);
    match exceeded {
        Exceeded::Time => (Verdict::TimeLimit, format!("it used more than {time} of CPU time")),
        Exceeded::Idle => {
            (Verdict::TimeLimit, format!("it was idle for more than {time}: asleep, or waiting for input"))
        }
        Exceeded::Memory => {
            (Verdict::MemoryLimit, format!("it needed more than {} of memory", units::size(limits.memory)))
        }
        Exceeded::Output => {
            (Verdict::OutputLimit, format!("it wrote more than {} for one case", units::size(limits.output)))
        }
    }
}
