//! Makes a failing input as small as it can be while it stays valid and still fails.
//!
//! Local steps cut, renumber and lower parts of the input. When they stall, smaller sizes are searched afresh,
//! since a bug that few inputs show is rarely one step from another such input. All the work is bounded by counts.

mod cut;
mod lower;
mod renumber;
mod search;
#[cfg(test)]
mod tests;
mod tree;

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};

use crate::inputs::constraint::{Constraints, Ordered};
use crate::inputs::generate::Domain;
use crate::model::value::{Input, Interface, Type, Value, weight};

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

type Candidates<'a> = Box<dyn Iterator<Item = Input> + 'a>;

type Step = for<'s> fn(&'s Subject) -> Candidates<'s>;

/// A value inside an input.
#[derive(Clone)]
struct Place {
    root: usize,
    steps: Vec<usize>,
    ty: Type,
}

/// The smallest input so far, as the steps see it.
struct Subject<'a> {
    constraints: &'a Constraints,
    input: &'a [Value],
    /// The parameters of a function, or the arguments of each call of a class.
    places: Vec<Place>,
}

/// What makes one input smaller than another: its size, then its items, then how far they are from zero.
type Measure = (u64, usize, u128);

struct Shrinker<'a> {
    constraints: &'a Constraints,
    domain: &'a Domain,
    first_failing: FirstFailing<'a>,
    best: Input,
    passed: BTreeSet<Ordered>,
    batches: usize,
    work: usize,
}

pub fn shrink<'a>(domain: &'a Domain, failing: Input, first_failing: FirstFailing<'a>) -> Input {
    let mut shrinker = Shrinker {
        constraints: domain.constraints(),
        domain,
        first_failing,
        best: failing,
        passed: BTreeSet::new(),
        batches: 0,
        work: 0,
    };
    // A spent budget only ends the work early.
    let _ = shrinker.run();
    shrinker.best
}

impl Shrinker<'_> {
    fn run(&mut self) -> ControlFlow<()> {
        let domain = self.domain;
        if weight(&self.best) > REMEMBERED_WEIGHT {
            self.try_smallest(domain, 200)?;
        }
        self.take_steps(false)?;
        self.search(domain)?;
        self.take_steps(true)
    }

    /// Takes local steps until none helps. The fine ones can wait until the size is settled.
    fn take_steps(&mut self, fine: bool) -> ControlFlow<()> {
        let steps: [Step; 7] = [
            tree::prunings,
            renumber::contractions,
            cut::removals,
            lower::scalars,
            renumber::rankings,
            lower::groups,
            lower::items,
        ];
        let (count, mut stalled) = (if fine { steps.len() } else { steps.len() - 2 }, 0);
        for step in steps[..count].iter().cycle() {
            stalled += 1;
            loop {
                let input = self.best.clone();
                if !self.try_all(step(&Subject::new(self.constraints, &input)), BATCH_COUNT)? {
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
                && self.constraints.allows(&candidate)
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

impl<'a> Subject<'a> {
    fn new(constraints: &'a Constraints, input: &'a [Value]) -> Self {
        let places = match constraints.interface() {
            Interface::Class(class) => {
                let arguments = class.calls(input).enumerate().flat_map(|(call, (member, _))| {
                    let parameters = member.parameters.iter().enumerate();
                    parameters.map(move |(at, p)| Place { root: 1, steps: vec![call, at], ty: p.ty.clone() })
                });
                arguments.collect()
            }
            _ => {
                let parameters = constraints.parameters().iter().enumerate();
                parameters.map(|(root, p)| Place { root, steps: Vec::new(), ty: p.ty.clone() }).collect()
            }
        };
        Self { constraints, input, places }
    }

    fn is_class(&self) -> bool {
        matches!(self.constraints.interface(), Interface::Class(_))
    }

    fn at(&self, place: &Place) -> &'a Value {
        let step = |value: &'a Value, &step: &usize| {
            value.as_list().and_then(|items| items.get(step)).unwrap_or(&Value::Null)
        };
        place.steps.iter().fold(&self.input[place.root], step)
    }

    /// The places, and all that their arrays hold, outermost first. There are at most `limit`.
    fn nested(&self, limit: usize) -> Vec<Place> {
        let mut places: Vec<_> = self.places.iter().take(limit).cloned().collect();
        let mut next = 0;
        while let Some(place) = places.get(next).cloned() {
            next += 1;
            let (Some(ty), Value::List(items)) =
                (crate::inputs::constraint::rule::item_type(&place.ty), self.at(&place))
            else {
                continue;
            };
            let inner = (0..items.len()).map(|at| Place {
                root: place.root,
                steps: [&place.steps[..], &[at]].concat(),
                ty: ty.clone(),
            });
            places.extend(inner.take(limit - places.len()));
        }
        places
    }

    /// A copy of the input after `edit`, with the values that depend on it repaired. Parameter `keep` is not repaired.
    fn edited(&self, keep: Option<usize>, edit: impl FnOnce(&mut Input)) -> Input {
        let mut input = self.input.to_vec();
        edit(&mut input);
        self.constraints.repair(&mut input, keep);
        input
    }

    fn replaced(&self, place: &Place, keep: Option<usize>, value: Value) -> Input {
        self.edited(keep, |input| place.edit(input, |old| *old = value))
    }
}

impl Place {
    fn edit(&self, input: &mut [Value], edit: impl FnOnce(&mut Value)) {
        if let Some(value) = crate::inputs::constraint::value_at(input, self.root, &self.steps) {
            edit(value);
        }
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

/// Applies `change` to every integer in `value`.
fn map_ints(value: &mut Value, change: &impl Fn(i64) -> i64) {
    match value {
        Value::Int(number) => *number = change(*number),
        Value::List(items) => items.iter_mut().for_each(|item| map_ints(item, change)),
        _ => {}
    }
}
