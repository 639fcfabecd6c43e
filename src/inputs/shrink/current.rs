//! The input that is being shrunk, and the edits that every step makes to it.

use std::collections::BTreeSet;

use crate::inputs::constraint::rule::item_type;
use crate::inputs::constraint::{Constraints, value_at};
use crate::model::{Input, Interface, Type, Value};

pub type Candidates<'a> = Box<dyn Iterator<Item = Input> + 'a>;

/// A value inside an input.
#[derive(Clone)]
pub struct Place {
    pub root: usize,
    pub steps: Vec<usize>,
    pub ty: Type,
}

/// The smallest input so far, as the steps see it.
pub struct Current<'a> {
    pub constraints: &'a Constraints,
    pub input: &'a [Value],
    /// The parameters of a function, or the arguments of each call of a class.
    pub places: Vec<Place>,
}

impl<'a> Current<'a> {
    pub fn new(constraints: &'a Constraints, input: &'a [Value]) -> Self {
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

    pub fn at(&self, place: &Place) -> &'a Value {
        let step = |value: &'a Value, &step: &usize| {
            value.as_list().and_then(|items| items.get(step)).unwrap_or(&Value::Null)
        };
        place.steps.iter().fold(&self.input[place.root], step)
    }

    /// The places, and all that their arrays hold, outermost first. There are at most `limit`.
    pub fn nested(&self, limit: usize) -> Vec<Place> {
        let mut places: Vec<_> = self.places.iter().take(limit).cloned().collect();
        let mut next = 0;
        while let Some(place) = places.get(next).cloned() {
            next += 1;
            let (Some(ty), Value::List(items)) = (item_type(&place.ty), self.at(&place)) else {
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
    pub fn edited(&self, keep: Option<usize>, edit: impl FnOnce(&mut Input)) -> Input {
        let mut input = self.input.to_vec();
        edit(&mut input);
        self.constraints.repair(&mut input, keep);
        input
    }

    pub fn replaced(&self, place: &Place, keep: Option<usize>, value: Value) -> Input {
        self.edited(keep, |input| place.edit(input, |old| *old = value))
    }
}

impl Place {
    pub fn edit(&self, input: &mut [Value], edit: impl FnOnce(&mut Value)) {
        if let Some(value) = value_at(input, self.root, &self.steps) {
            edit(value);
        }
    }
}

/// Applies `change` to every integer in `value`.
pub fn map_ints(value: &mut Value, change: &impl Fn(i64) -> i64) {
    match value {
        Value::Int(number) => *number = change(*number),
        Value::List(items) => items.iter_mut().for_each(|item| map_ints(item, change)),
        _ => {}
    }
}

pub fn gather(value: &Value, numbers: &mut BTreeSet<i64>, chars: &mut BTreeSet<char>) {
    match value {
        Value::Int(number) => drop(numbers.insert(*number)),
        Value::Str(text) => chars.extend(text.chars()),
        Value::List(items) => items.iter().for_each(|item| gather(item, numbers, chars)),
        _ => {}
    }
}
