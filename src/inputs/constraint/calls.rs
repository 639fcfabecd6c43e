//! Follows a class's sequence of calls, keeping the tallies that its preconditions speak of.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::eval::{Frame, Ordered, Val, indexable};
use super::rule::{Root, Rule};
use super::{Constraints, Violation};
use crate::model::value::{Signature, Type, Value};

/// One argument of one method, across its calls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Column {
    pub method: usize,
    pub argument: usize,
}

/// Something known of the calls so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tally {
    /// The number of calls, with the constructor.
    Length,
    Calls(usize),
    Sum(Vec<Column>),
    Last(Vec<Column>),
    Seen(Vec<Column>),
}

impl Column {
    pub fn ty(self, methods: &[Signature]) -> &Type {
        &methods[self.method].parameters[self.argument].ty
    }
}

impl Tally {
    pub(super) fn root(&self, methods: &[Signature]) -> Root {
        let argument = |column: &Column| &methods[column.method].parameters[column.argument].name;
        let (name, ty) = match self {
            Self::Length => ("calls.length".to_owned(), &Type::Long),
            Self::Calls(method) => (format!("count({})", methods[*method].name), &Type::Long),
            Self::Sum(columns) => (format!("sum({})", argument(&columns[0])), &Type::Long),
            Self::Last(columns) | Self::Seen(columns) => {
                (format!("the last {}", argument(&columns[0])), columns[0].ty(methods))
            }
        };
        Root { name, ty: ty.clone() }
    }
}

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
        self.frame(&indexable(arguments)).first_breach(self.constraints.rules(Some(method))).is_none()
    }

    /// Whether one more call of `method` would break one of these rules on the whole sequence, which holds now.
    pub fn is_spent(&self, method: usize, limits: &[&Rule]) -> bool {
        let counted =
            self.constraints.tallies().iter().zip(&self.tallies).map(|(tally, value)| match value {
                Value::Int(count) if *tally == Tally::Length || *tally == Tally::Calls(method) => {
                    Value::Int(count + 1)
                }
                other => other.clone(),
            });
        let tallies: Vec<_> = counted.collect();
        let (now, then) = (self.frame(&[]), Frame { tallies: &tallies, ..self.frame(&[]) });
        limits.iter().any(|&rule| then.first_breach([rule]).is_some() && now.first_breach([rule]).is_none())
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
        let Some(breach) = frame.first_breach(self.constraints.rules(method)) else { return Ok(()) };
        let index = self.tallies[0].as_int().unwrap_or(0) as usize;
        let call = method.map(|method| (index, self.constraints.methods()[method].name.as_str()));
        Err(Violation::new(self.constraints, &frame, &breach).in_calls(frame.first_tally, call))
    }
}

impl Constraints {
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

    pub(super) fn validate_calls(&self, input: &[Value]) -> Result<(), Violation> {
        let (constructor, calls) = self.calls(input);
        let mut history = History::new(self, constructor);
        let mut first_fault = Ok(());
        for (method, arguments) in calls {
            first_fault = first_fault.and_then(|()| history.validate(Some(method), arguments));
            history.record(method, arguments);
        }
        // A bad argument of the constructor is likely the cause of a bad call, so it is told first.
        history.validate(None, &[]).and(first_fault)
    }
}
