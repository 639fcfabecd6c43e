//! Validates an input. For a class, that follows the calls and keeps the tallies that preconditions speak of.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::eval::{Frame, Ordered, Val, indexable};
use super::rule::Rule;
use super::tally::{Column, Tally};
use super::{Constraints, Violation};
use crate::model::{Interface, Value};

/// A sequence of calls in progress.
pub struct History<'a> {
    constraints: &'a Constraints,
    constructor: Cow<'a, [Value]>,
    tallies: Vec<Value>,
    seen: Vec<BTreeSet<Ordered>>,
}

impl<'a> History<'a> {
    pub fn new(constraints: &'a Constraints, constructor: &'a [Value]) -> Self {
        let start = |tally: &Tally| match tally {
            Tally::Length => Value::Int(1),
            Tally::Calls(_) | Tally::Sum(_) => Value::Int(0),
            Tally::Last(_) | Tally::Seen(_) => Value::Null,
        };
        let tallies: Vec<_> = constraints.tallies().iter().map(start).collect();
        Self {
            constraints,
            constructor: indexable(constructor),
            seen: vec![BTreeSet::new(); tallies.len()],
            tallies,
        }
    }

    /// The value of each of [`Constraints::tallies`].
    pub fn tallies(&self) -> &[Value] {
        &self.tallies
    }

    fn frame<'f>(&'f self, own: &'f [Value]) -> Frame<'f> {
        let first_tally = self.constraints.first_tally();
        Frame { shared: &self.constructor, own, first_tally, tallies: &self.tallies, seen: &self.seen }
    }

    /// Whether this call may come next.
    pub fn admits(&self, method: usize, arguments: &[Value]) -> bool {
        self.frame(&indexable(arguments)).first_failure(self.constraints.rules(Some(method))).is_none()
    }

    /// Whether one more call of `method` would break one of these rules on the whole sequence, which holds now.
    pub fn is_at_limit(&self, method: usize, limits: &[&Rule]) -> bool {
        let counted =
            self.constraints.tallies().iter().zip(&self.tallies).map(|(tally, value)| match value {
                Value::Int(count) if *tally == Tally::Length || *tally == Tally::Calls(method) => {
                    Value::Int(count + 1)
                }
                other => other.clone(),
            });
        let tallies: Vec<_> = counted.collect();
        let (now, then) = (self.frame(&[]), Frame { tallies: &tallies, ..self.frame(&[]) });
        limits.iter().any(|&rule| then.first_failure([rule]).is_some() && now.first_failure([rule]).is_none())
    }

    pub fn record(&mut self, method: usize, arguments: &[Value]) {
        let arguments = indexable(arguments);
        let own = |columns: &[Column]| -> Vec<_> {
            let own = columns.iter().filter(|column| column.method == method);
            own.filter_map(|column| Some((*column, arguments.get(column.argument)?))).collect()
        };
        let add = |total: &mut Value, more: i64| {
            *total = Value::Int(total.as_int().unwrap_or(0).saturating_add(more))
        };
        for ((tally, value), seen) in
            self.constraints.tallies().iter().zip(&mut self.tallies).zip(&mut self.seen)
        {
            match tally {
                Tally::Length => add(value, 1),
                Tally::Calls(counted) => add(value, (*counted == method).into()),
                Tally::Sum(columns) => {
                    own(columns).iter().for_each(|(_, more)| add(value, more.as_int().unwrap_or(0)))
                }
                Tally::Last(columns) => own(columns).iter().for_each(|(_, last)| *value = (*last).clone()),
                Tally::Seen(columns) => seen.extend(own(columns).iter().map(|(column, argument)| {
                    Ordered(Val::of(argument).typed(column.ty(self.constraints.methods())).to_value())
                })),
            }
        }
    }

    fn validate(&self, method: Option<usize>, arguments: &[Value]) -> Result<(), Violation> {
        let arguments = indexable(arguments);
        let frame = self.frame(&arguments);
        let Some(failure) = frame.first_failure(self.constraints.rules(method)) else { return Ok(()) };
        let index = self.tallies[0].as_int().unwrap_or(0) as usize;
        let call = method.map(|method| (index, self.constraints.methods()[method].name.as_str()));
        Err(Violation::new(self.constraints, &frame, &failure).in_calls(frame.first_tally, call))
    }
}

impl Constraints {
    /// Checks an input that is already of the right types.
    pub fn validate(&self, input: &[Value]) -> Result<(), Violation> {
        if let Interface::Class(_) = self.interface() {
            return self.validate_calls(input);
        }
        let input = indexable(input);
        let frame = Frame::of(&input);
        frame.first_failure(&self.rules).map_or(Ok(()), |failure| Err(Violation::new(self, &frame, &failure)))
    }

    /// [`Self::validate`], without the cost of a message.
    pub fn allows(&self, input: &[Value]) -> bool {
        match self.interface() {
            Interface::Class(_) => self.validate_calls(input).is_ok(),
            _ => Frame::of(&indexable(input)).first_failure(&self.rules).is_none(),
        }
    }

    /// The constructor's arguments in a class's input, and each later call as a method with its arguments.
    pub fn calls<'a>(
        &'a self,
        input: &'a [Value],
    ) -> (&'a [Value], impl Iterator<Item = (usize, &'a [Value])>) {
        let column = |index: usize| input.get(index).and_then(Value::as_list).unwrap_or_default();
        let calls = column(0).iter().zip(column(1)).skip(1);
        let constructor = column(1).first().and_then(Value::as_list).unwrap_or_default();
        (
            constructor,
            calls.filter_map(|(name, given)| Some((self.scope.method(name.as_str()?)?, given.as_list()?))),
        )
    }

    fn validate_calls(&self, input: &[Value]) -> Result<(), Violation> {
        let (constructor, calls) = self.calls(input);
        let mut history = History::new(self, constructor);
        let mut first_error = Ok(());
        for (method, arguments) in calls {
            first_error = first_error.and_then(|()| history.validate(Some(method), arguments));
            history.record(method, arguments);
        }
        // A bad argument of the constructor is likely the cause of a bad call, so it is told first.
        history.validate(None, &[]).and(first_error)
    }
}
