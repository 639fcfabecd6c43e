//! Generates inputs from constraints: all of them, the smallest, edge cases, random ones and the largest.
//!
//! The rules become a `model` of quantities whose spans narrow as values are chosen. `sample` chooses at random
//! to a `recipe`, and `walk` chooses in every way. Validation has the last word on whatever either builds.

mod atom;
mod build;
mod count;
mod fill;
mod layout;
mod lower;
mod model;
mod pattern;
mod prepare;
mod random;
mod recipe;
mod sample;
mod sequence;
mod set;
mod setup;
mod small;
mod span;
mod table;
#[cfg(test)]
pub mod tests;
mod topology;
mod walk;

use std::ops::RangeInclusive;

pub use count::Count;
pub use setup::DomainError;

use crate::inputs::constraint::Constraints;
use crate::model::value::{Input, Interface, Type, Value};
use atom::Id;
use model::{Model, Role};
use random::Random;
use recipe::{Recipe, Scale};
use sample::Sampler;
use table::Draft;
use walk::Walk;

/// The most items that one generated parameter may hold.
const MAX_CELLS: i128 = 10_000_000;
/// How often an input that breaks a constraint is tried again, and how many items those tries may build.
const MAX_TRIES: u32 = 200;
const MAX_WASTE: usize = 20_000_000;

/// The inputs that some constraints allow. Every input that it gives is valid.
#[derive(Debug, Clone)]
pub struct Domain {
    constraints: Constraints,
    /// The parameters of the function, or those of the constructor and the number of calls.
    model: Model,
    /// The arguments of each method that can be called.
    methods: Vec<Option<Model>>,
}

impl Domain {
    pub fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    /// Every valid input, once, in constant memory.
    pub fn enumerate(&self) -> impl Iterator<Item = Input> + Send + '_ {
        Walk::new(self, self.whole(), u64::MAX)
    }

    /// An input of any style, most often a small one. It depends on `seed` and `index` alone.
    pub fn random(&self, seed: u64, index: u64) -> Option<Input> {
        let mut random = Random::new(seed, index);
        let scale = Scale::random(&mut random);
        let recipe = Recipe::random(&mut random, scale);
        self.sample(&mut random, recipe)
    }

    /// An input of the largest size. The first twelve indexes cover the styles that break solutions.
    pub fn largest(&self, seed: u64, index: u64) -> Option<Input> {
        self.sample(&mut Random::new(!seed, index), Recipe::styled(index, self.has_arrays()))
    }

    /// An input of about that [`Self::size`], in the style that [`Self::largest`] has at `index`.
    pub fn sized(&self, size: u64, seed: u64, index: u64) -> Option<Input> {
        let recipe =
            Recipe { scale: Scale::Exactly(size.into()), ..Recipe::styled(index, self.has_arrays()) };
        self.sample(&mut Random::new(seed ^ size.rotate_left(32), index), recipe)
    }

    /// An input of about that [`Self::size`], in the styles of [`Self::random`].
    pub fn random_of_size(&self, size: u64, index: u64) -> Option<Input> {
        let mut random = Random::new(size, index);
        let recipe = Recipe::random(&mut random, Scale::Chiefly(size.into()));
        self.sample(&mut random, recipe)
    }

    pub fn sizes(&self) -> RangeInclusive<u64> {
        let span =
            self.model.sizes.first().map_or_else(|| self.model.magnitudes(), |&id| self.model.spans[id]);
        let size = |bound: i128| bound.clamp(0, u64::MAX.into()) as u64;
        size(span.low)..=size(span.high)
    }

    /// The chief length or leading number of an input, or else the largest magnitude in it.
    pub fn size(&self, input: &[Value]) -> u64 {
        let Some(&id) = self.model.sizes.first() else {
            return input.iter().map(magnitude).max().unwrap_or(0);
        };
        let quantity = &self.model.quantities[id];
        let layout = &self.model.layouts[quantity.root];
        match quantity.role {
            _ if self.is_class() => input.first().map_or(0, |calls| longest(calls, &Type::Void, 0)),
            Role::Scalar => input[quantity.root].as_int().unwrap_or(0).max(0) as u64,
            Role::Width => longest(&input[quantity.root], &layout.ty, 1),
            _ => longest(&input[quantity.root], &layout.ty, quantity.needs.len()),
        }
    }

    /// What [`Self::size`] measures, such as "n" or "nums.length".
    pub fn size_name(&self) -> String {
        let numbers: Vec<_> = self.model.numbers().collect();
        match (self.model.sizes.first(), &numbers[..]) {
            (Some(&id), _) | (None, &[id]) => self.model.quantities[id].name.clone(),
            _ => "the largest value".to_owned(),
        }
    }

    fn is_class(&self) -> bool {
        matches!(self.constraints.interface(), Interface::Class(_))
    }

    fn has_arrays(&self) -> bool {
        let is_long = |&length: &Id| self.model.spans[length].high > 4;
        self.is_class() || self.model.layouts.iter().flat_map(|layout| &layout.lengths).any(is_long)
    }

    /// For a class, the quantity `calls.length`.
    fn length(&self) -> Option<Id> {
        self.is_class().then(|| self.model.layouts[self.constraints.first_tally()].item)
    }

    /// For a class, how many calls a draft has chosen to follow the constructor.
    fn call_count(&self, draft: &Draft) -> Option<usize> {
        self.length().map(|length| draft.spans[length].low as usize - 1)
    }

    fn sample(&self, random: &mut Random, recipe: Recipe) -> Option<Input> {
        let mut waste = 0;
        for failures in 0..MAX_TRIES {
            let largest = self.model.sizes.first().map_or(i64::MAX.into(), |&id| self.model.spans[id].high);
            let recipe = recipe.retry(random, failures, largest);
            let mut sampler = Sampler::new(&self.model, random, recipe);
            let values = sampler.complete();
            waste += sampler.draft.tables.iter().map(table::Table::entries).sum::<usize>();
            let input = match values {
                Some(constructor) if self.is_class() => {
                    let count = self.call_count(&sampler.draft)?;
                    waste += 20 * count;
                    Some(self.sample_calls(random, recipe, &constructor, count))
                }
                values => values,
            };
            if input.as_ref().is_some_and(|input| self.constraints.allows(input)) {
                return input;
            }
            if waste > MAX_WASTE {
                break;
            }
        }
        None
    }
}

fn magnitude(value: &Value) -> u64 {
    match value {
        Value::Int(number) => number.unsigned_abs(),
        Value::List(items) => items.iter().map(magnitude).max().unwrap_or(0),
        _ => 0,
    }
}

/// The greatest length among the arrays `depth` indices into `value`.
fn longest(value: &Value, ty: &Type, depth: usize) -> u64 {
    match (value, ty.item()) {
        (Value::List(rows), Some(row)) if depth > 0 => {
            rows.iter().map(|inner| longest(inner, row, depth - 1)).max().unwrap_or(0)
        }
        (Value::List(items), _) => items.iter().filter(|item| **item != Value::Null).count() as u64,
        (Value::Str(text), _) => text.chars().count() as u64,
        _ => 0,
    }
}
