//! A slow solution that is plainly right. It is asked only as far as it can go, which is learned as it is used.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::helper::Helper;
use crate::execution::{Fault, Run, cores};
use crate::model::compare::unfit_answer;
use crate::model::{Input, Value, weight};
use crate::system::Cache;

/// The CPU time that it gets for an input.
pub const TIME_LIMIT: Duration = Duration::from_millis(250);
/// After an answer that took this much longer than its fastest, larger inputs are not tried.
const SLOW: Duration = Duration::from_millis(40);

/// How hard an input may be: its length, and its largest number outside any array.
pub(super) type Size = (usize, u64);

#[derive(Clone)]
pub struct BruteForce {
    pub helper: Helper,
    learned: Arc<Mutex<Learned>>,
}

#[derive(Default)]
struct Learned {
    too_hard: Vec<Size>,
    /// Its least time on any input, which is the cost of starting.
    fastest: Option<Duration>,
}

impl BruteForce {
    pub fn new(helper: Helper) -> Self {
        Self { helper, learned: Arc::default() }
    }

    /// Its answer to each input that `is_wanted` and is within its reach.
    pub fn answers(
        &self,
        inputs: &[Input],
        cache: Option<&Cache>,
        is_wanted: impl Fn(&Input) -> bool,
    ) -> Result<Vec<Option<Value>>> {
        // In the cache an answer is a list of one, and no answer an empty list.
        let lists = self.helper.cached(cache, inputs, || {
            Ok(self
                .compute(inputs, is_wanted)?
                .into_iter()
                .map(|it| Value::List(Vec::from_iter(it)))
                .collect())
        })?;
        Ok(lists.iter().map(|list| list.as_list()?.first().cloned()).collect())
    }

    /// Its answer in a fresh process, if it gives one in time.
    pub fn answer_alone(&self, input: &Input) -> Result<Option<Value>> {
        let run = cores::shared(|| self.helper.runner.run_alone(input))?;
        match run.fault().filter(|fault| !is_from_size(fault)) {
            Some(fault) => {
                Err(self.helper.failed_on(input, &format!("{}: {}", fault.verdict, fault.message)))
            }
            None => self.accept(input, run),
        }
    }

    /// The easiest first, so that one slow input rules out the many that are harder still.
    fn compute(&self, inputs: &[Input], is_wanted: impl Fn(&Input) -> bool) -> Result<Vec<Option<Value>>> {
        let mut answers = vec![None; inputs.len()];
        let mut left: Vec<_> = (0..inputs.len())
            .filter(|&at| is_wanted(&inputs[at]))
            .map(|at| (size(&inputs[at]), at))
            .collect();
        left.sort_unstable();
        let mut count = 1;
        loop {
            left.retain(|(own, _)| {
                !self.learned().too_hard.iter().any(|hard| own.0 >= hard.0 && own.1 >= hard.1)
            });
            let part: Vec<_> = left.iter().take(count).map(|(_, at)| inputs[*at].clone()).collect();
            if part.is_empty() {
                return Ok(answers);
            }
            let runs = self.helper.runner.run(&part, &|_| false)?;
            let is_quick = runs.iter().all(|run| run.result.is_ok() && run.time < SLOW / 20);
            count = if is_quick { count * 2 } else { 1 };
            for ((_, at), run) in left.drain(..runs.len()).zip(runs) {
                answers[at] = match run.fault() {
                    Some(fault) if !is_from_size(fault) => self.answer_alone(&inputs[at])?,
                    _ => self.accept(&inputs[at], run)?,
                };
            }
        }
    }

    /// An answer that the problem's type cannot hold means that the input breaks a promise, and so is no answer.
    fn accept(&self, input: &Input, run: Run) -> Result<Option<Value>> {
        let fastest = self.learned().fastest.unwrap_or(run.time).min(run.time);
        self.learned().fastest = Some(fastest);
        let is_slow = |run: &Run| run.result.is_err() || run.time > fastest + SLOW;
        // One pause of a garbage collector must not rule out every larger input.
        let is_slow_again = || {
            anyhow::Ok(self.helper.runner.run(std::slice::from_ref(input), &|_| false)?.iter().all(is_slow))
        };
        if run.result.is_err() || (is_slow(&run) && is_slow_again()?) {
            self.learned().too_hard.push(size(input));
        }
        Ok(run
            .result
            .ok()
            .filter(|answer| unfit_answer(&self.helper.runner.interface, input, answer).is_none()))
    }

    fn learned(&self) -> MutexGuard<'_, Learned> {
        self.learned.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether the input was too large for it, rather than showing a bug.
fn is_from_size(fault: &Fault) -> bool {
    let message = fault.message.to_lowercase().replace(' ', "");
    fault.verdict.is_limit()
        || ["stackoverflow", "recursion", "callstack"].iter().any(|sign| message.contains(sign))
}

pub(super) fn size(input: &Input) -> Size {
    let number = |value: &Value| match value {
        Value::Bytes(text) => String::from_utf8_lossy(text).split_whitespace().next()?.parse().ok(),
        _ => value.as_int(),
    };
    (weight(input), input.iter().filter_map(number).map(i64::unsigned_abs).max().unwrap_or(0))
}
