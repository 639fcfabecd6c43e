//! Decides whether an answer is the expected one, and says where it is not.

mod text;
mod typed;

use serde::{Deserialize, Serialize};

pub use typed::essence;

use crate::model::value::{Interface, Value};

#[derive(Debug, Clone, Default)]
pub struct Rules {
    /// The nesting levels whose order is free. 1 is the outermost.
    pub unordered: Vec<usize>,
    /// None: the default for doubles, and no tolerance for a program's output.
    pub tolerance: Option<Tolerance>,
    pub mode: Mode,
    pub ignore_case: bool,
    /// The methods whose results are a matter of chance. Only their types are checked here.
    pub random: Vec<String>,
}

/// A number passes if it is within either bound.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

/// How much of a program's white space counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// None of it.
    #[default]
    Tokens,
    /// All but that at the ends of lines and of the output.
    Lines,
    /// All of it.
    #[serde(alias = "bytes")]
    Exact,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Mismatch {
    /// Empty where the two values say it all.
    pub message: String,
    pub place: Place,
    /// The share of the points that a checker gives all the same, from 0 to below 1.
    pub credit: f64,
}

/// Where two answers first differ.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    #[default]
    Whole,
    /// An index of the outermost array, or a call.
    Item(usize),
    /// A byte offset in each of two texts.
    Text { expected: usize, actual: usize },
}

impl Tolerance {
    pub const FOR_DOUBLES: Self = Self { absolute: 1e-5, relative: 1e-5 };

    fn admits(self, expected: f64, actual: f64) -> bool {
        // An answer at the very bound must not fail for the rounding of its own digits.
        let rounding = 2.0 * f64::EPSILON * expected.abs();
        let bound = self.absolute.max(self.relative * expected.abs());
        let is_near = bound > 0.0 && (actual - expected).abs() <= bound + rounding.min(bound);
        expected == actual || (expected.is_finite() && actual.is_finite() && is_near)
    }
}

impl Rules {
    pub fn compare(
        &self,
        interface: &Interface,
        input: &[Value],
        expected: &Value,
        actual: &Value,
    ) -> Result<(), Mismatch> {
        match interface {
            _ if expected == actual => Ok(()),
            _ if is_described(interface, actual) => Err(Mismatch::default()),
            Interface::Function(function) => typed::compare(self, &function.returns, expected, actual),
            Interface::Class(class) => typed::compare_calls(self, class, input, expected, actual),
            Interface::Stdio => text::compare(
                self,
                expected.as_bytes().unwrap_or_default(),
                actual.as_bytes().unwrap_or_default(),
            ),
        }
    }
}

/// Whether the answer says it all, so that its type would only mislead: it is one node, or tells what is wrong.
fn is_described(interface: &Interface, answer: &Value) -> bool {
    interface.convention().is_some_and(|it| it.answers_with_node() || matches!(answer, Value::Other(_)))
}

/// Why `answer` is not of the interface's type at all, if it is not.
pub fn unfit_answer(interface: &Interface, input: &[Value], answer: &Value) -> Option<String> {
    match (interface, answer) {
        (_, Value::Other(description)) if is_described(interface, answer) => {
            Some(format!("got {description}"))
        }
        _ if is_described(interface, answer) => None,
        (Interface::Function(function), _) => typed::misfit(&function.returns, answer),
        (Interface::Class(class), Value::List(results)) if results.len() == class.calls(input).count() => {
            class
                .calls(input)
                .zip(results)
                .find_map(|((member, _), result)| typed::misfit(&member.returns, result))
        }
        (Interface::Class(_), _) => Some("there is not one result a call".to_owned()),
        (Interface::Stdio, _) => None,
    }
}
