//! An input taken apart for editing.
//!
//! A class's input becomes its constructor's arguments, the order of its calls, and a part for each argument of each
//! method. The edits that shape an array then shape a run of calls too.

use super::choices::Choices;
use super::part::{Form, Part, codes, line};
use super::sequences::Values;
use crate::inputs::Domain;
use crate::inputs::generate::{Bounds, NO_CAP, Pool};
use crate::model::{Input, Parameter, Type, Value};

pub struct Sketch<'a> {
    pub domain: &'a Domain,
    pub mentioned: &'a [i64],
    pub parts: Vec<Part>,
    /// The bounds under the cap on the function or constructor, then on each method that can be called.
    pub free: Vec<Option<Bounds<'a>>>,
    /// The same, given this input's sizes.
    pub bounds: Vec<Option<Bounds<'a>>>,
    /// The arguments of the function or constructor as they were, for those that have no part.
    given: Vec<Value>,
    /// The same for each call of each method.
    calls: Vec<Vec<Vec<Value>>>,
}

/// Where the bounds of a part are.
pub fn slot(method: Option<usize>) -> usize {
    method.map_or(0, |method| method + 1)
}

impl<'a> Sketch<'a> {
    pub fn read(domain: &'a Domain, mentioned: &'a [i64], cap: u64, input: &[Value]) -> Option<Self> {
        let constraints = domain.constraints();
        let methods = std::iter::once(None).chain((0..constraints.methods().len()).map(Some));
        let free: Vec<_> = methods.map(|method| domain.bounds(method, cap)).collect();
        let given = if constraints.is_class() { constraints.calls(input).0 } else { input }.to_vec();
        // A part's form must not depend on the cap, under which a grid may look like records.
        let whole = domain.bounds(None, NO_CAP)?;
        let parameters = constraints.parameters().iter().zip(&given).enumerate();
        let parts =
            parameters.filter_map(|(root, (it, value))| Part::read(&whole, root, &it.ty, value)).collect();
        let mut sketch =
            Self { domain, mentioned, parts, bounds: free.clone(), free, given, calls: Vec::new() };
        if constraints.is_class() {
            sketch.read_calls(input);
        }
        Some(sketch)
    }

    fn read_calls(&mut self, input: &[Value]) {
        let (constraints, mut order) = (self.domain.constraints(), Vec::new());
        self.calls = vec![Vec::new(); constraints.methods().len()];
        for (method, arguments) in constraints.calls(input).1 {
            order.push(method as i64);
            self.calls[method].push(arguments.to_vec());
        }
        self.parts.push(Part { method: None, root: None, form: Form::Line, rows: vec![order] });
        for (method, signature) in constraints.methods().iter().enumerate() {
            let Some(bounds) = &self.free[method + 1] else { continue };
            for (argument, parameter) in signature.parameters.iter().enumerate() {
                let (root, ty) = (self.given.len() + argument, &parameter.ty);
                let column = self.calls[method].iter().map(|call| &call[argument]);
                let (form, rows) = match bounds.depth(root) {
                    0 => (
                        Form::Line,
                        column
                            .map(|value| bounds.code(root, value))
                            .collect::<Option<_>>()
                            .map(|row| vec![row]),
                    ),
                    1 if matches!(ty, Type::String | Type::Array(_)) => {
                        (Form::Ragged, column.map(|value| codes(bounds, root, value)).collect())
                    }
                    _ => continue,
                };
                self.parts.extend(rows.map(|rows| Part {
                    method: Some(method),
                    root: Some(root),
                    form,
                    rows,
                }));
            }
        }
    }

    /// The input, which may break constraints.
    pub fn write(&self) -> Option<Input> {
        let (constraints, mut given) = (self.domain.constraints(), self.given.clone());
        for part in self.parts.iter().filter(|part| part.method.is_none()) {
            if let Some(root) = part.root {
                given[root] = part.write(self.free[0].as_ref()?, root, &constraints.parameters()[root].ty)?;
            }
        }
        let Some(order) = self.parts.iter().find(|part| part.root.is_none()) else { return Some(given) };
        let (mut calls, mut made) = (Vec::new(), vec![0; self.calls.len()]);
        for &method in &order.rows[0] {
            let method = method as usize;
            calls.extend(self.arguments(method, *made.get(method)?).map(|arguments| (method, arguments)));
            made[method] += 1;
        }
        Some(constraints.input_of_calls(given, calls))
    }

    /// The arguments of a method's call number `call`, if there are any to give it.
    fn arguments(&self, method: usize, call: usize) -> Option<Vec<Value>> {
        let (bounds, old) = (self.free[method + 1].as_ref()?, &self.calls[method]);
        let parameters = self.domain.constraints().methods()[method].parameters.iter().enumerate();
        let argument = |(argument, parameter): (usize, &Parameter)| {
            let root = self.given.len() + argument;
            match self.parts.iter().find(|part| (part.method, part.root) == (Some(method), Some(root))) {
                Some(part) if part.is_flat() => {
                    Some(bounds.value(root, &parameter.ty, *part.rows[0].get(call)?))
                }
                Some(part) => line(bounds, root, &parameter.ty, part.rows.get(call)?),
                None => Some(old[call.checked_rem(old.len())?][argument].clone()),
            }
        };
        parameters.map(argument).collect()
    }

    /// One of a part's columns, if it has any.
    pub fn column(&self, choices: &mut Choices, at: usize) -> Option<usize> {
        let (part, column) = (&self.parts[at], choices.index(self.parts[at].width()));
        part.has_columns().then_some(column)
    }

    /// Whether a part is a number that measures the input.
    pub fn is_size(&self, at: usize) -> bool {
        let Part { form, root, .. } = self.parts[at];
        form == Form::Number
            && root.zip(self.free[0].as_ref()).is_some_and(|(root, bounds)| bounds.is_size(root))
    }

    /// What the items of a part, or those of one column, may be. None if it can have none.
    pub fn values(&self, at: usize, column: Option<usize>) -> Option<Values<'a>> {
        let part = &self.parts[at];
        let pool = match part.root {
            None => Pool::range(0, self.calls.len() as i128 - 1),
            Some(_) if part.form == Form::Tree && column == Some(1) => {
                Pool::range(0, part.count().max(200) as i128)
            }
            Some(root) if self.is_size(at) => self.free[0].as_ref()?.values(root, None),
            Some(root) => self.bounds[slot(part.method)].as_ref()?.values(root, column),
        };
        (pool.count > 0).then_some(Values { pool, mentioned: self.mentioned })
    }

    /// The lengths that a part may have at this depth, whatever the others have.
    pub fn lengths(&self, at: usize, depth: usize) -> Option<Pool<'a>> {
        let part = &self.parts[at];
        let bounds = self.free[slot(part.method)].as_ref()?;
        let pool = match (part.root, part.method) {
            (Some(root), None) => (depth < bounds.depth(root)).then(|| bounds.lengths(root, depth))?,
            (Some(root), Some(_)) => (depth == 1 && !part.is_flat()).then(|| bounds.lengths(root, 0))?,
            (None, _) => (depth == 0).then(|| Pool::range(0, bounds.most_calls(self.domain)))?,
        };
        (pool.count > 0).then_some(pool)
    }
}
