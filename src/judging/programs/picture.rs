//! Draws inputs, with the problem's own `picture` program if it has one.

use anyhow::Result;

use super::helper::{Helper, as_arguments, function_of_input};
use crate::execution::Environment;
use crate::model::{Drawing, Input, Type, Value};
use crate::problems::Problem;

/// A drawing for each input.
pub fn draw(environment: &Environment, problem: &Problem, inputs: &[&Input]) -> Result<Vec<Drawing>> {
    let Some(file) = &problem.picture else {
        return Ok(inputs
            .iter()
            .map(|input| Drawing { picture: None, figures: problem.figures(input) })
            .collect());
    };
    let interface = function_of_input(problem, "picture", &[], Type::String);
    let arguments: Vec<_> = inputs.iter().map(|input| as_arguments(problem, input)).collect();
    let helper = Helper::build(environment, problem, "picture", file, &interface)?;
    let read = |(answer, input): (&Value, &&Input)| {
        Drawing::read(&String::from_utf8_lossy(answer.as_bytes().unwrap_or_default())).map_err(|flaw| {
            helper.error(format!("gave a malformed figure for {}: {flaw}", problem.interface.brief(input)))
        })
    };
    helper.answers(&arguments)?.iter().zip(inputs).map(read).collect()
}
