//! The constraint language: reads a problem's lines once, and checks inputs against them.

mod calls;
mod check;
mod condition;
mod eval;
mod expression;
mod forms;
mod graph;
mod lengths;
mod lex;
mod names;
mod read;
mod repair;
pub mod rule;
mod sentence;
pub mod structure;
mod syntax;
#[cfg(test)]
pub mod tests;
mod violation;

use std::ops::Range;

pub use calls::{Column, History, Tally};
pub use eval::{Frame, Ordered, Val, integer, order};
pub use lengths::{Level, equal_to};
pub use repair::value_at;
pub use violation::Violation;

use crate::model::value::{Interface, Parameter, Signature, Value};
use names::Scope;
use rule::{Root, Rule};

/// What a problem promises of its inputs.
#[derive(Debug, Clone)]
pub struct Constraints {
    scope: Scope,
    lines: Vec<String>,
    rules: Vec<Rule>,
}

/// A line that is not wholly understood.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{message}")]
pub struct ConstraintError {
    /// The index of the line.
    pub line: usize,
    /// The bytes of that line that are at fault.
    pub span: Range<usize>,
    pub message: String,
}

/// A [`ConstraintError`] that does not know its line yet.
#[derive(Debug)]
struct Fault {
    span: Range<usize>,
    message: String,
    /// The line may make sense for another method of the class.
    is_elsewhere: bool,
}

impl Fault {
    fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), is_elsewhere: false }
    }

    fn elsewhere(self) -> Self {
        Self { is_elsewhere: true, ..self }
    }

    fn on_line(self, line: usize) -> ConstraintError {
        ConstraintError { line, span: self.span, message: self.message }
    }
}

impl Constraints {
    /// Reads `lines`, whose order does not matter.
    pub fn parse(interface: &Interface, lines: &[&str]) -> Result<Self, ConstraintError> {
        let (scope, rules) = read::read(interface, lines)?;
        Ok(Self { scope, rules, lines: lines.iter().map(|&line| line.to_owned()).collect() })
    }

    /// These constraints and `more`. An error's `line` indexes `more`.
    pub fn with(&self, more: &[&str]) -> Result<Self, ConstraintError> {
        let lines: Vec<_> = self.lines.iter().map(String::as_str).chain(more.iter().copied()).collect();
        Self::parse(self.interface(), &lines).map_err(|error| {
            match error.line.checked_sub(self.lines.len()) {
                Some(line) => ConstraintError { line, ..error },
                // A name that `more` defines has changed what an earlier line means.
                None => {
                    let message = format!("this conflicts with `{}`: {error}", self.lines[error.line]);
                    ConstraintError { line: 0, span: 0..more.first().map_or(0, |line| line.len()), message }
                }
            }
        })
    }

    /// Checks an input that is already of the right types.
    pub fn validate(&self, input: &[Value]) -> Result<(), Violation> {
        if let Interface::Class(_) = self.interface() {
            return self.validate_calls(input);
        }
        let input = eval::indexable(input);
        let frame = Frame::of(&input);
        frame.first_breach(&self.rules).map_or(Ok(()), |breach| Err(Violation::new(self, &frame, &breach)))
    }

    /// [`Self::validate`], without the cost of a message.
    pub fn allows(&self, input: &[Value]) -> bool {
        match self.interface() {
            Interface::Class(_) => self.validate_calls(input).is_ok(),
            _ => Frame::of(&eval::indexable(input)).first_breach(&self.rules).is_none(),
        }
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    pub fn interface(&self) -> &Interface {
        &self.scope.interface
    }

    /// The parameters of the function or of the constructor.
    pub fn parameters(&self) -> &[Parameter] {
        self.scope.shared()
    }

    pub fn methods(&self) -> &[Signature] {
        self.scope.methods()
    }

    /// The rules for each call of `method`, or those on the whole input.
    pub fn rules(&self, method: Option<usize>) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.method == method)
    }

    /// What those rules can name.
    pub fn roots(&self, method: Option<usize>) -> Vec<Root> {
        self.scope.roots(method)
    }

    /// A class's last roots: the length of the sequence, the calls of each method, then whatever the lines need.
    pub fn tallies(&self) -> &[Tally] {
        &self.scope.tallies
    }

    pub fn first_tally(&self) -> usize {
        self.scope.first_tally()
    }

    /// These constraints without the rules of one line. The names that it defines stay.
    pub fn without_line(&self, line: usize) -> Self {
        let mut rest = self.clone();
        rest.rules.retain(|rule| rule.line != line);
        rest
    }
}
