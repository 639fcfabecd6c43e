//! The inputs that some constraints allow, and how their size is measured.

use std::ops::RangeInclusive;

use super::model::{Model, Role};
use super::predicate::Id;
use super::table::Draft;
use crate::inputs::constraint::Constraints;
use crate::model::Value;

/// The most items that one generated parameter may hold.
pub const MAX_CELLS: i128 = 10_000_000;

/// Every input that it gives is valid.
#[derive(Debug, Clone)]
pub struct Domain {
    pub(super) constraints: Constraints,
    /// The parameters of the function, or those of the constructor and the number of calls.
    pub(super) model: Model,
    /// The arguments of each method that can be called.
    pub(super) methods: Vec<Option<Model>>,
}

impl Domain {
    pub fn constraints(&self) -> &Constraints {
        &self.constraints
    }

    pub fn sizes(&self) -> RangeInclusive<u64> {
        let span =
            self.model.sizes.first().map_or_else(|| self.model.magnitudes(), |&id| self.model.spans[id]);
        let size = |bound: i128| bound.clamp(0, u64::MAX.into()) as u64;
        size(span.low)..=size(span.high)
    }

    /// The main length or leading number of an input, or else the largest magnitude in it.
    pub fn size(&self, input: &[Value]) -> u64 {
        let Some(&id) = self.model.sizes.first() else {
            return input.iter().map(magnitude).max().unwrap_or(0);
        };
        let quantity = &self.model.quantities[id];
        match quantity.role {
            _ if self.is_class() => input.first().map_or(0, |calls| longest(calls, 0)),
            Role::Scalar => input[quantity.root].as_int().unwrap_or(0).max(0) as u64,
            Role::Width => longest(&input[quantity.root], 1),
            _ => longest(&input[quantity.root], quantity.needs.len()),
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

    pub(super) fn is_class(&self) -> bool {
        self.constraints.is_class()
    }

    /// Whether its inputs are a few numbers, with no array that can be long.
    pub fn is_numeric(&self) -> bool {
        let is_long = |&length: &Id| self.model.spans[length].high > 4;
        !self.is_class() && !self.model.layouts.iter().flat_map(|layout| &layout.lengths).any(is_long)
    }

    /// For a class, the quantity `calls.length`.
    pub(super) fn length(&self) -> Option<Id> {
        self.is_class().then(|| self.model.layouts[self.constraints.first_tally()].item)
    }

    /// For a class, how many calls a draft has chosen to follow the constructor.
    pub(super) fn call_count(&self, draft: &Draft) -> Option<usize> {
        self.length().map(|length| draft.spans[length].low as usize - 1)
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
fn longest(value: &Value, depth: usize) -> u64 {
    match value {
        Value::List(rows) if depth > 0 => rows.iter().map(|row| longest(row, depth - 1)).max().unwrap_or(0),
        _ => length_of(value).unwrap_or(0) as u64,
    }
}

/// A tree's length is its number of nodes.
pub fn length_of(value: &Value) -> Option<i128> {
    match value {
        Value::List(items) => Some(items.iter().filter(|item| **item != Value::Null).count() as i128),
        _ => value.as_str().map(|text| text.chars().count() as i128),
    }
}
