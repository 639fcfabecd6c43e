//! The search itself: it makes inputs, asks for their answers, and makes more from those whose answers are rare.

use std::sync::Arc;

use anyhow::Result;

use super::archive::{Archive, Entry, Kind, kind};
use super::effort::{Costs, Effort};
use super::oracle::Oracle;
use crate::inputs::Domain;
use crate::inputs::generate::Random;
use crate::inputs::mutate::Recipe;
use crate::judging::found::Found;
use crate::model::{Input, Value, weight};
use crate::system::{Cancel, parallel};

/// The later rounds learn from the earlier ones.
const ROUNDS: usize = 12;
/// An input may take this many times its even share of the steps that are left.
const GREED: f64 = 8.0;
/// Inputs go to a worker in parts of at most this weight.
const PART_WEIGHT: usize = 20_000;

pub struct Candidate {
    pub recipe: Recipe,
    pub cap: u64,
    /// The kind of answer of the input that it was made from.
    pub parent: Option<Kind>,
}

/// Makes candidate number so-and-so, knowing what has been found.
pub type Propose<'a> = &'a dyn Fn(usize, &Archive, &mut Random) -> Option<Candidate>;

pub struct Evolution<'a> {
    pub domain: &'a Domain,
    pub costs: &'a Costs,
    pub mentioned: &'a [i64],
    pub oracle: Oracle<'a>,
    pub effort: Effort,
    pub jobs: usize,
    pub cancel: &'a Cancel,
    pub seed: u64,
}

impl Candidate {
    pub fn new(recipe: Recipe, cap: u64) -> Self {
        Self { recipe, cap, parent: None }
    }

    /// `recipe` was made from `parent`.
    pub fn of(parent: &Entry, recipe: Recipe) -> Self {
        Self { recipe, cap: parent.cap, parent: Some(parent.kind) }
    }
}

impl Evolution<'_> {
    /// The cases worth keeping, the best first.
    pub fn run(&self, propose: Propose, keeps_recipes: bool) -> Result<Vec<Found>> {
        let Effort { tries, mut steps, cases, weight: mut room } = self.effort;
        let (mut archive, mut weighed) = (Archive::default(), 0);
        for first in (0..tries).step_by(tries.div_ceil(ROUNDS).max(2)) {
            // It is no use to find far more than can be kept.
            if self.oracle.is_spent() || steps <= 0.0 || weighed > room + (2 * room).min(1_000_000) {
                break;
            }
            let numbers = first..tries.min(first + tries.div_ceil(ROUNDS).max(2));
            let proposed =
                numbers.filter_map(|at| propose(at, &archive, &mut Random::new(self.seed, at as u64)));
            let candidates: Vec<_> = proposed.collect();
            let build = |it: &Candidate| {
                self.cancel.check().ok().and_then(|()| it.recipe.build(self.domain, self.mentioned, it.cap))
            };
            let (built, most) =
                (parallel::map(self.jobs, &candidates, build), GREED * steps / (tries - first) as f64);
            let (mut admitted, mut inputs) = (Vec::new(), Vec::new());
            for (candidate, input) in candidates.into_iter().zip(built) {
                let Some((cost, input)) =
                    input.map(|input| (self.costs.of_input(self.domain, &input), input))
                else {
                    continue;
                };
                if cost <= most && weight(&input) <= room && archive.is_new(&input) {
                    (steps, weighed) = (steps - cost, weighed + weight(&input));
                    admitted.push(candidate);
                    inputs.push(input);
                }
            }
            self.cancel.check()?;
            let replies = parallel::map(self.jobs, &parts(&inputs), |part| self.oracle.ask(part));
            let replies = replies.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten();
            for ((Candidate { recipe, cap, parent }, input), reply) in
                admitted.into_iter().zip(inputs).zip(replies)
            {
                let Some(answer) = reply else { continue };
                // Chance must not steer the search, or it would not repeat.
                let settled = answer.as_ref().and_then(|answer| self.oracle.without_chance(&input, answer));
                let settled = settled.as_ref().or(answer.as_ref());
                steps -= settled.map_or(0, Value::weight) as f64;
                let (kind, input) = (kind(settled), Arc::new(input));
                let is_border = parent.is_some_and(|parent| parent != kind);
                archive.add(Entry { recipe, cap, input, answer, kind, is_border });
            }
        }
        self.cancel.check()?;
        let fits = |entry: &Entry| room.checked_sub(weight(&entry.input)).map(|left| room = left).is_some();
        let found = |it: Entry| Found::new(&it.input, &it.answer, keeps_recipes.then_some(&it.recipe));
        Ok(archive.balanced().into_iter().filter(fits).take(cases).map(found).collect())
    }
}

/// The same parts whatever the number of workers.
fn parts(inputs: &[Input]) -> Vec<&[Input]> {
    let mean = inputs.iter().map(|input| weight(input)).sum::<usize>() / inputs.len().max(1);
    inputs.chunks((PART_WEIGHT / mean.max(1)).min(inputs.len().div_ceil(4)).max(1)).collect()
}
