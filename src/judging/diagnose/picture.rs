//! Draws inputs with the problem's own `picture` program.

use anyhow::Result;

use crate::judging::jury::{Helper, as_arguments, function_of_input};
use crate::model::value::{Input, Interface, Type};
use crate::problems::Problem;
use crate::problems::session::Session;

pub struct Artist<'a> {
    problem: &'a Problem,
    helper: Helper,
}

impl<'a> Artist<'a> {
    /// None if the problem has no picture.
    pub fn hire(session: &Session, problem: &'a Problem) -> Result<Option<Self>> {
        let interface = match problem.interface {
            Interface::Stdio => Interface::Stdio,
            _ => function_of_input(problem, "picture", &[], Type::String),
        };
        let helper = problem
            .picture
            .as_ref()
            .map(|file| Helper::build(session, problem, "picture", file, Some(&interface)));
        Ok(helper.transpose()?.map(|helper| Self { problem, helper }))
    }

    /// The picture, which may hold colour codes.
    pub fn draw(&self, input: &Input) -> Result<String> {
        let answers = self.helper.answers(&[as_arguments(self.problem, input)])?;
        Ok(String::from_utf8_lossy(answers[0].as_bytes().unwrap_or_default()).into_owned())
    }
}
