//! A line as it is written, before its names are resolved.

use std::ops::Range;

use super::error::LineError;
use super::rule::{Operator, Relation};

#[derive(Debug, Clone)]
pub struct Node {
    pub kind: Kind,
    pub span: Range<usize>,
}

#[derive(Debug, Clone)]
pub enum Kind {
    Int(i128),
    Real(f64),
    Text(String),
    Name(String),
    Index(Box<Node>, Box<Node>),
    Field(Box<Node>, String),
    /// `|x|` is a call of `|`.
    Call(String, Vec<Node>),
    Binary(Operator, Box<Node>, Box<Node>),
    /// Items between brackets, with the bracket that opens them.
    Group(&'static str, Vec<Node>),
    Compare(Box<Node>, Relation, Box<Node>),
    In(Box<Node>, Box<Node>),
    All(Vec<Node>),
    Any(Vec<Node>),
    Not(Box<Node>),
}

/// One fact of a line, and the methods whose precondition it is.
#[derive(Debug, Clone)]
pub struct Clause {
    pub methods: Vec<Node>,
    pub fact: Node,
}

impl Node {
    pub fn name(&self) -> Option<&str> {
        match &self.kind {
            Kind::Name(name) => Some(name),
            _ => None,
        }
    }

    /// Another node that errors blame on the same text.
    pub fn with(&self, kind: Kind) -> Self {
        Self { kind, span: self.span.clone() }
    }

    pub fn error(&self, message: impl Into<String>) -> LineError {
        LineError::new(self.span.clone(), message)
    }

    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self {
            span: left.span.start..right.span.end,
            kind: Kind::Binary(operator, left.into(), right.into()),
        }
    }

    pub fn compare(left: &Self, relation: Relation, right: &Self) -> Self {
        let span = left.span.start.min(right.span.start)..left.span.end.max(right.span.end);
        Self { kind: Kind::Compare(left.clone().into(), relation, right.clone().into()), span }
    }

    /// Calls `see` on the parts of this node from left to right, and then on the node.
    pub fn visit(&mut self, see: &mut dyn FnMut(&mut Self)) {
        match &mut self.kind {
            Kind::Index(left, right)
            | Kind::Binary(_, left, right)
            | Kind::Compare(left, _, right)
            | Kind::In(left, right) => {
                left.visit(see);
                right.visit(see);
            }
            Kind::Field(inner, _) | Kind::Not(inner) => inner.visit(see),
            Kind::Call(_, parts) | Kind::Group(_, parts) | Kind::All(parts) | Kind::Any(parts) => {
                parts.iter_mut().for_each(|part| part.visit(see))
            }
            Kind::Int(_) | Kind::Real(_) | Kind::Text(_) | Kind::Name(_) => {}
        }
        see(self);
    }

    /// The facts that this one joins by `and`.
    pub fn split(self) -> Vec<Self> {
        match self.kind {
            Kind::All(parts) => parts.into_iter().flat_map(Self::split).collect(),
            _ => vec![self],
        }
    }

    pub fn is_constant(&self) -> bool {
        match &self.kind {
            Kind::Int(_) | Kind::Real(_) | Kind::Text(_) => true,
            Kind::Binary(_, left, right) => left.is_constant() && right.is_constant(),
            _ => false,
        }
    }
}
