//! Tells a real failure from one that came of sharing a process.

use anyhow::Result;

use crate::execution::{Runner, cores};
use crate::judging::failure::Failure;
use crate::judging::programs::Programs;
use crate::model::Verdict;

/// How often a failure that goes away alone is looked for again.
const REPEATS: usize = 5;

/// The failure as it shows in a process of its own. None if the case passes there each time.
pub fn confirm(programs: &Programs, runner: &Runner, failure: &Failure) -> Result<Option<Failure>> {
    let Failure { group, index, input, expected, .. } = failure;
    // The limit has been hit alone already.
    if failure.verdict().is_limit() && failure.prints.is_some() {
        return Ok(Some(failure.clone()));
    }
    for round in 0..=REPEATS {
        let run = cores::shared(|| runner.run_alone(&input.values))?;
        let again = Failure::of(programs, (group, *index), &input.values, expected, run)?;
        // A time limit counts only where it was hit with the cores to itself.
        if let Some(again) = again.filter(|again| again.verdict() != Verdict::TimeLimit) {
            return Ok(Some(Failure { varies: round > 0, ..again }));
        }
    }
    Ok(runner.costs_a_process().then(|| Failure { varies: true, ..failure.clone() }))
}
