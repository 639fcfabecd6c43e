//! Tells a real failure from one that came of sharing a process.

use anyhow::Result;

use super::tally::Miss;
use crate::judging::jury::{Jury, Runner, quiet};
use crate::model::verdict::Verdict;

/// How often a failure that goes away alone is looked for again.
const REPEATS: usize = 5;

pub enum Finding {
    Fails(Miss),
    /// It fails on some runs of this input and not on others.
    Varies(Miss),
    /// It passes whenever it has a process to itself.
    KeepsState,
}

pub fn confirm(jury: &Jury, runner: &Runner, miss: &Miss) -> Result<Finding> {
    if miss.prints.is_some() {
        return Ok(Finding::Fails(miss.clone()));
    }
    for round in 0..=REPEATS {
        let (attempt, prints) = quiet::sharing(|| runner.alone(&miss.input))?;
        let again =
            Miss::by(jury, miss.comparison.as_ref(), miss.index, &miss.input, &miss.expected, attempt)?;
        // A time limit counts only where the sweep has confirmed it on a quiet machine.
        if let Some(again) = again.filter(|again| again.verdict() != Verdict::TimeLimit) {
            let again = Miss { prints: Some(prints), ..again };
            return Ok(if round == 0 { Finding::Fails(again) } else { Finding::Varies(again) });
        }
    }
    Ok(if runner.costs_a_process() { Finding::Varies(miss.clone()) } else { Finding::KeepsState })
}
