//! One condition as arithmetic on spans: it tells where a quantity may lie, given where the others do.

use super::set::Set;
use super::span::Span;
use crate::inputs::constraint::rule::{Operator, Relation};

/// The index of a quantity in its model.
pub type Id = usize;

#[derive(Debug, Clone, PartialEq)]
pub enum Term {
    Constant(Span),
    /// An index into [`Predicate::mentions`].
    Mention(usize),
    Abs(Box<Term>),
    Binary(Operator, Box<Term>, Box<Term>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Test {
    Compare(Term, Relation, Term),
    In(Term, Set),
    All(Vec<Test>),
    Any(Vec<Test>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    Each { name: usize, offset: i64 },
    At(Term),
}

/// How a predicate speaks of a quantity.
#[derive(Debug, Clone, PartialEq)]
pub enum Use {
    /// Its value, at the end of these steps.
    Value(Vec<Step>),
    /// Some value within its span, which the predicate says nothing about.
    Typical,
    /// How many values it can take.
    Variety,
    /// The position of an index name in arrays of this length.
    Position(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mention {
    pub id: Id,
    pub how: Use,
}

/// A length, and the least value with which an item exists.
pub type Need = (Id, i128);

#[derive(Debug, Clone)]
pub struct Predicate {
    pub test: Test,
    pub mentions: Vec<Mention>,
    /// The mentions whose spans the predicate narrows at every position alike, each with what must exist first.
    pub targets: Vec<(usize, Vec<Need>)>,
    /// Whether every value between the bounds that the predicate gives is sure to satisfy it.
    pub is_convex: bool,
}

impl Term {
    pub const UNKNOWN: Self = Self::Constant(Span::ALL);

    pub fn number(value: i128) -> Self {
        Self::Constant(Span::point(value))
    }

    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        match (left, right) {
            (Self::Constant(left), Self::Constant(right)) => Self::Constant(left.apply(operator, right)),
            (left, right) => Self::Binary(operator, left.into(), right.into()),
        }
    }

    #[inline]
    pub fn span(&self, of: &impl Fn(usize) -> Span) -> Span {
        match self {
            Self::Constant(span) => *span,
            Self::Mention(mention) => of(*mention),
            Self::Abs(inner) => inner.span(of).abs(),
            Self::Binary(operator, left, right) => left.span(of).apply(*operator, right.span(of)),
        }
    }

    /// Where mention `target` must lie for this term to be in `wanted`.
    #[inline]
    fn require(&self, wanted: Span, target: usize, of: &impl Fn(usize) -> Span) -> Span {
        match self {
            _ if wanted.is_empty() => Span::EMPTY,
            Self::Mention(mention) if *mention == target => wanted,
            Self::Mention(_) | Self::Constant(_) => Span::ALL,
            Self::Abs(inner) => inner.require(Span::new(-wanted.high, wanted.high), target, of),
            Self::Binary(operator, left, right) => {
                let by_left = left.require(wanted.undo(*operator, right.span(of), true), target, of);
                by_left.meet(right.require(wanted.undo(*operator, left.span(of), false), target, of))
            }
        }
    }

    pub fn mentions(&self, found: &mut Vec<usize>) {
        match self {
            Self::Constant(_) => {}
            Self::Mention(mention) => found.push(*mention),
            Self::Abs(inner) => inner.mentions(found),
            Self::Binary(_, left, right) => {
                left.mentions(found);
                right.mentions(found);
            }
        }
    }

    fn is_linear(&self) -> bool {
        match self {
            Self::Binary(Operator::Add | Operator::Subtract, left, right) => {
                matches!(**right, Self::Constant(_)) && left.is_linear()
            }
            _ => matches!(self, Self::Constant(_) | Self::Mention(_)),
        }
    }
}

impl Test {
    pub const ALWAYS: Self = Self::All(Vec::new());

    /// Where mention `target` must lie for the test to pass: nowhere, if it cannot.
    pub fn project(&self, target: usize, of: &impl Fn(usize) -> Span) -> Span {
        match self {
            Self::Compare(left, relation, right) => {
                let (first, second) = (left.span(of), right.span(of));
                let gap = i128::from(*relation == Relation::Less);
                let (first, second) = match relation {
                    Relation::Equal => (first.meet(second), first.meet(second)),
                    Relation::Unequal => (avoiding(first, second), avoiding(second, first)),
                    _ => (
                        Span { high: first.high.min(second.high - gap), ..first },
                        Span { low: second.low.max(first.low + gap), ..second },
                    ),
                };
                left.require(first, target, of).meet(right.require(second, target, of))
            }
            Self::In(term, set) => term.require(set.tighten(term.span(of)), target, of),
            Self::All(parts) => {
                parts.iter().fold(Span::ALL, |span, part| span.meet(part.project(target, of)))
            }
            Self::Any(parts) => {
                parts.iter().fold(Span::EMPTY, |span, part| span.hull(part.project(target, of)))
            }
        }
    }

    /// Whether no part of its condition was left to validation.
    pub fn is_exact(&self) -> bool {
        match self {
            Self::All(parts) | Self::Any(parts) => !parts.is_empty() && parts.iter().all(Self::is_exact),
            _ => true,
        }
    }

    pub fn is_convex(&self) -> bool {
        matches!(self, Self::Compare(left, relation, right)
            if *relation != Relation::Unequal && left.is_linear() && right.is_linear())
    }
}

fn avoiding(span: Span, other: Span) -> Span {
    let is_taken = |end| i128::from(other == Span::point(end));
    Span { low: span.low + is_taken(span.low), high: span.high - is_taken(span.high) }
}
