//! The constraint language: reads a problem's lines once, and checks inputs against them.

mod answer;
pub mod automaton;
mod check;
mod condition;
mod constraints;
mod error;
mod eval;
mod expression;
mod forms;
mod functions;
mod graph;
mod indexes;
mod lengths;
mod lex;
mod names;
mod numerals;
mod parser;
mod read;
mod repair;
pub mod rule;
mod sentence;
mod sequences;
pub mod shape;
pub mod structure;
mod syntax;
mod tally;
#[cfg(test)]
pub mod tests;
pub mod traversal;
mod validate;
mod violation;

pub use answer::is_about_answer;
pub use constraints::Constraints;
pub use error::ConstraintError;
pub use eval::{Frame, Ordered, Val, integer, order};
pub use lengths::{Level, equal_to};
pub use repair::value_at;
pub use tally::{Column, Tally};
pub use validate::History;
pub use violation::Violation;
