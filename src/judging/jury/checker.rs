//! A problem's own judge of answers, where more than one is right.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::helper::{Helper, as_arguments, function_of_input};
use crate::model::compare::{Mismatch, Place, unfit_answer};
use crate::model::value::{Interface, Type, Value};
use crate::problems::session::Session;
use crate::problems::{self, Problem, Protocol};
use crate::system::process::{Exit, Finished};

const FEEDBACK: &str = "feedback/";

pub struct Checker<'a> {
    problem: &'a Problem,
    spec: &'a problems::Checker,
    helper: Helper,
}

impl<'a> Checker<'a> {
    pub fn build(session: &Session, problem: &'a Problem, spec: &'a problems::Checker) -> Result<Self> {
        let check = |ty: &Type| {
            function_of_input(
                problem,
                "check",
                &[("expected", ty.clone()), ("actual", ty.clone())],
                Type::String,
            )
        };
        let interface = match &problem.judged {
            Interface::Function(function) => check(&function.returns),
            Interface::Class(_) => check(&Type::String),
            Interface::Stdio => Interface::Stdio,
        };
        Ok(Self {
            problem,
            spec,
            helper: Helper::build(session, problem, "checker", &spec.file, Some(&interface))?,
        })
    }

    /// `arguments` replace those of the spec.
    pub fn check(
        &self,
        arguments: Option<&[String]>,
        input: &[Value],
        expected: &Value,
        actual: &Value,
    ) -> Result<Result<(), Mismatch>> {
        let reason = match self.spec.protocol {
            None => self.ask_function(input, expected, actual)?,
            Some(protocol) => {
                let texts = [&input[0], expected, actual].map(|text| text.as_bytes().unwrap_or_default());
                self.ask_program(protocol, arguments.unwrap_or(&self.spec.arguments), texts)?
            }
        };
        Ok(reason.map_or(Ok(()), |message| Err(Mismatch { message, place: Place::Whole })))
    }

    fn ask_function(&self, input: &[Value], expected: &Value, actual: &Value) -> Result<Option<String>> {
        if let Some(reason) = unfit_answer(&self.problem.judged, input, actual) {
            return Ok(Some(reason));
        }
        let mut arguments = as_arguments(self.problem, input);
        arguments.extend([expected, actual].map(|answer| match self.problem.interface {
            Interface::Class(_) => Value::Str(answer.to_string()),
            _ => answer.clone(),
        }));
        let answers = self.helper.answers(&[arguments])?;
        Ok(answers[0].as_str().filter(|reason| !reason.is_empty()).map(str::to_owned))
    }

    fn ask_program(
        &self,
        protocol: Protocol,
        arguments: &[String],
        [input, expected, actual]: [&[u8]; 3],
    ) -> Result<Option<String>> {
        let prepare = |folder: &Path| {
            fs::write(folder.join("input"), input)?;
            fs::write(folder.join("answer"), expected)?;
            let names = match protocol {
                Protocol::Testlib => {
                    fs::write(folder.join("output"), actual).map(|()| ["input", "output", "answer"])?
                }
                Protocol::Kattis => {
                    fs::create_dir_all(folder.join(FEEDBACK)).map(|()| ["input", "answer", FEEDBACK])?
                }
            };
            let paths = names.into_iter().map(|name| folder.join(name).into_os_string());
            Ok(paths.chain(arguments.iter().map(Into::into)).collect())
        };
        let collect = |folder: &Path| {
            let messages = ["judgemessage.txt", "teammessage.txt"]
                .map(|name| fs::read(folder.join(FEEDBACK).join(name)));
            drop(fs::remove_dir_all(folder.join(FEEDBACK)));
            messages.into_iter().flatten().flatten().collect::<Vec<u8>>()
        };
        let stdin = if protocol == Protocol::Kattis { actual } else { &[] };
        let (Finished { exit, stdout, stderr, .. }, feedback) =
            self.helper.run_program(stdin, prepare, collect)?;
        let said = [feedback, stderr, stdout].map(|text| String::from_utf8_lossy(&text).trim().to_owned());
        // Several runtimes exit with 1 or 2 on an uncaught error, which testlib reads as a wrong answer.
        let has_crashed = self.helper.runner.language.language.tells_of_crash(&said[1]);
        let said: String =
            said.into_iter().find(|text| !text.is_empty()).unwrap_or_default().chars().take(2000).collect();
        match (protocol, exit) {
            (Protocol::Testlib, Exit::Code(0)) | (Protocol::Kattis, Exit::Code(42)) => Ok(None),
            (Protocol::Testlib, Exit::Code(1 | 2 | 4 | 8)) | (Protocol::Kattis, Exit::Code(43))
                if !has_crashed =>
            {
                Ok(Some(format!("the checker rejects it{}{said}", if said.is_empty() { "" } else { ": " })))
            }
            _ => Err(self.helper.error(format!("failed ({exit}); fix it, or check its `protocol`\n{said}"))),
        }
    }
}
