//! Draws inputs with the problem's own `picture` program.

use anyhow::Result;

use super::helper::{Helper, as_arguments, function_of_input};
use crate::execution::Environment;
use crate::model::{Input, Picture, Type};
use crate::problems::Problem;

/// A picture for each input, or none at all if the problem has no such program.
pub fn draw(environment: &Environment, problem: &Problem, inputs: &[&Input]) -> Result<Vec<Picture>> {
    let Some(file) = &problem.picture else { return Ok(Vec::new()) };
    let interface = function_of_input(problem, "picture", &[], Type::String);
    let arguments: Vec<_> = inputs.iter().map(|input| as_arguments(problem, input)).collect();
    let answers = Helper::build(environment, problem, "picture", file, &interface)?.answers(&arguments)?;
    let texts = answers.iter().map(|answer| String::from_utf8_lossy(answer.as_bytes().unwrap_or_default()));
    Ok(texts.map(|text| Picture::parse(&text)).collect())
}
