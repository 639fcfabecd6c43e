//! Tells a solution that keeps state between calls from one that fails by chance. Both pass a failed case alone.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::execution::Runner;
use crate::judging::{Failure, Programs};
use crate::model::weight;

/// A solution that fails by chance almost never does so first at the same case this often.
const REPEATS: usize = 3;
/// State that is turned or flipped by each call comes round within this many.
const LONGEST_PERIOD: usize = 32;
const PATIENCE: Duration = Duration::from_secs(2);

/// The failure that comes first, again and again, when a fresh process runs the same cases in the same order.
/// `replay` runs them once. One replay may differ, since another job can interrupt it.
pub fn repeated_failure(replay: impl Fn() -> Result<Option<Failure>>) -> Result<Option<Failure>> {
    let mut seen = Vec::new();
    for round in 0..=REPEATS {
        let failure = replay()?;
        seen.extend(failure.as_ref().map(|failure| (failure.group.id, failure.index)));
        let most =
            seen.iter().map(|case| seen.iter().filter(|other| *other == case).count()).max().unwrap_or(0);
        if most == REPEATS {
            return Ok(failure);
        } else if most < round {
            break;
        }
    }
    Ok(None)
}

/// A generator with a fixed seed repeats its failures as state does. It shows when one process gets the same
/// input about `calls` times: it is right again after being wrong, in no regular pattern.
pub fn is_erratic(programs: &Programs, runner: &Runner, failure: &Failure, calls: u64) -> Result<bool> {
    let (input, started, mut wrong) = (&failure.input.values, Instant::now(), Vec::new());
    let batch = vec![input.to_vec(); (100_000 / weight(input).max(1)).clamp(1, 256)];
    runner.restart();
    while (wrong.len() as u64) < calls && started.elapsed() < PATIENCE {
        for run in runner.run(&batch, &|used| used.total > PATIENCE)? {
            // After a crash the next process would begin the pattern anew.
            if run.result.is_err() {
                return Ok(has_no_pattern(&wrong));
            }
            wrong.push(Failure::of(programs, (&failure.group, 0), input, &failure.expected, run)?.is_some());
        }
    }
    Ok(has_no_pattern(&wrong))
}

fn has_no_pattern(wrong: &[bool]) -> bool {
    let repeats = |period| wrong.iter().zip(wrong.iter().skip(period)).all(|(early, late)| early == late);
    wrong.windows(2).any(|pair| pair == [true, false]) && !(1..=LONGEST_PERIOD).any(repeats)
}
