//! What the preconditions of a class can know of the calls so far.

use super::rule::Root;
use crate::model::{Signature, Type};

/// One argument of one method, across its calls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Column {
    pub method: usize,
    pub argument: usize,
}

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
