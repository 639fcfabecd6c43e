//! Makes a failing input as small as it can be while it stays valid and still fails.
//!
//! Local steps cut, renumber and lower parts of the input. When they stall, smaller sizes are searched afresh,
//! since a bug that few inputs show is rarely one step from another such input. All the work is bounded by counts.

mod current;
mod cut;
mod renumber;
mod search;
mod simplify;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};

use crate::inputs::constraint::Ordered;
use crate::inputs::generate::Domain;
use crate::model::{Input, Value, weight};
use current::{Candidates, Current};

/// How many batches are run, and how many items the candidates that are built may hold together.
const MAX_BATCHES: usize = 400;
const MAX_WORK: usize = 30_000_000;
/// A batch ends at this many candidates or items, since those after the first that fails are wasted.
const BATCH_COUNT: usize = 64;
const BATCH_WEIGHT: usize = 200_000;
/// Candidates up to this weight are remembered, so that none runs twice.
const REMEMBERED_WEIGHT: usize = 200;

/// Runs a batch and gives the index of its first failing input, or breaks when the caller's budget is spent.
pub type FirstFailing<'a> = &'a mut dyn FnMut(&[Input]) -> ControlFlow<(), Option<usize>>;

type Step = for<'s> fn(&'s Current) -> Candidates<'s>;

/// What makes one input smaller than another: its size, then its items, then how far they are from zero.
type Measure = (u64, usize, u128);

struct Shrinker<'a> {
    domain: &'a Domain,
    first_failing: FirstFailing<'a>,
    best: Input,
    passed: BTreeSet<Ordered>,
    batches: usize,
    work: usize,
}

pub fn shrink<'a>(domain: &'a Domain, failing: Input, first_failing: FirstFailing<'a>) -> Input {
    let mut shrinker =
        Shrinker { domain, first_failing, best: failing, passed: BTreeSet::new(), batches: 0, work: 0 };
    // A spent budget only ends the work early.
    let _ = shrinker.run();
    shrinker.best
}

impl Shrinker<'_> {
    fn run(&mut self) -> ControlFlow<()> {
        if weight(&self.best) > REMEMBERED_WEIGHT {
            self.try_smallest(200)?;
        }
        self.take_steps(false)?;
        self.search()?;
        self.take_steps(true)
    }

    /// Takes local steps until none helps. The fine ones can wait until the size is settled.
    fn take_steps(&mut self, fine: bool) -> ControlFlow<()> {
        let steps: [Step; 7] = [
            tree::prunings,
            renumber::contractions,
            cut::removals,
            simplify::scalars,
            renumber::rankings,
            simplify::groups,
            simplify::items,
        ];
        let (count, mut stalled) = (if fine { steps.len() } else { steps.len() - 2 }, 0);
        for step in steps[..count].iter().cycle() {
            stalled += 1;
            loop {
                let (constraints, input) = (self.domain.constraints(), self.best.clone());
                if !self.try_all(step(&Current::new(constraints, &input)), BATCH_COUNT)? {
                    break;
                }
                stalled = 1;
            }
            if stalled == count {
                break;
            }
        }
        Continue(())
    }

    /// Runs the candidates that are valid and smaller, in order, and keeps the first that fails.
    fn try_all(
        &mut self,
        candidates: impl Iterator<Item = Input>,
        batch_count: usize,
    ) -> ControlFlow<(), bool> {
        let (mut batch, mut load, measure) = (Vec::new(), 0, self.measure(&self.best));
        for candidate in candidates {
            let own = self.measure(&candidate);
            self.work += own.1;
            if self.work > MAX_WORK {
                self.run_batch(batch)?;
                return Break(());
            }
            let is_new = |candidate: &Input| {
                own.1 > REMEMBERED_WEIGHT || !self.passed.contains(&remembered(candidate))
            };
            if own < measure
                && self.domain.constraints().allows(&candidate)
                && is_new(&candidate)
                && batch.last() != Some(&candidate)
            {
                batch.push(candidate);
                load += own.1;
            }
            if batch.len() >= batch_count || load >= BATCH_WEIGHT {
                load = 0;
                if self.run_batch(std::mem::take(&mut batch))? {
                    return Continue(true);
                }
            }
        }
        self.run_batch(batch)
    }

    fn run_batch(&mut self, mut batch: Vec<Input>) -> ControlFlow<(), bool> {
        if batch.is_empty() {
            return Continue(false);
        }
        self.batches += 1;
        if self.batches > MAX_BATCHES {
            return Break(());
        }
        let failing = (self.first_failing)(&batch)?.filter(|&index| index < batch.len());
        let passed = batch[..failing.unwrap_or(batch.len())].iter();
        self.passed.extend(passed.filter(|input| weight(input) <= REMEMBERED_WEIGHT).map(remembered));
        Continue(failing.map(|index| self.best = batch.swap_remove(index)).is_some())
    }

    fn measure(&self, input: &[Value]) -> Measure {
        (self.domain.size(input), weight(input), input.iter().map(distance).sum())
    }
}

fn remembered(input: &Input) -> Ordered {
    Ordered(Value::List(input.clone()))
}

/// How far a value is from the plainest of its shape. Positive is plainer than negative, and whole than not.
fn distance(value: &Value) -> u128 {
    match value {
        Value::Int(number) => 2 * u128::from(number.unsigned_abs()) + u128::from(*number < 0),
        Value::Bool(flag) => (*flag).into(),
        Value::Double(number) => u128::from(number.abs() as u64) + number.to_string().len() as u128,
        Value::Str(text) => text.chars().map(|c| c as u128).sum(),
        Value::List(items) => items.iter().map(distance).sum(),
        _ => 0,
    }
}
