//! A problem's own programs, built and ready: they say which inputs are valid and which answers are right.

mod checker;
mod fault;
mod generator;
mod helper;
pub mod quiet;
mod runner;

use std::path::Path;

use anyhow::{Context, Result};

pub use fault::Fault;
pub use generator::{Generator, Order};
pub use helper::{Helper, as_arguments, function_of_input};
pub use runner::{Attempt, Recipe, Runner, layout};

use crate::languages::BuildError;
use crate::model::compare::Mismatch;
use crate::model::value::{Input, Interface, Type, Value};
use crate::problems::session::Session;
use crate::problems::{Case, Comparison, Example, Problem, ProgramFile};
use crate::system::process::Exit;
use crate::system::storage::Cache;
use checker::Checker;

pub struct Jury<'a> {
    pub session: &'a Session,
    pub problem: &'a Problem,
    pub reference: Option<Helper>,
    validator: Option<Helper>,
    checker: Option<Checker<'a>>,
}

impl<'a> Jury<'a> {
    pub fn build(session: &'a Session, problem: &'a Problem) -> Result<Self> {
        let validate = match problem.interface {
            Interface::Stdio => Interface::Stdio,
            _ => function_of_input(problem, "validate", &[], Type::Bool),
        };
        let reference =
            problem.reference.as_ref().map(|file| Helper::build(session, problem, "reference", file, None));
        let validator = problem
            .validator
            .as_ref()
            .map(|file| Helper::build(session, problem, "validator", file, Some(&validate)));
        let checker = problem.checker.as_ref().map(|spec| Checker::build(session, problem, spec));
        let mut jury = Self {
            session,
            problem,
            reference: None,
            validator: validator.transpose()?,
            checker: checker.transpose()?,
        };
        if let Some(mut reference) = reference.transpose()? {
            jury.settle_layout(&mut reference.runner)?;
            jury.reference = Some(reference);
        }
        Ok(jury)
    }

    /// The cache of answers, if they are worth remembering.
    pub fn cache(&self, remember: bool) -> Option<&'a Cache> {
        remember.then_some(&self.session.builder.cache)
    }

    /// Lets a program that reads a function's arguments have them the way that passes the first example.
    pub fn settle_layout(&self, runner: &mut Runner) -> Result<()> {
        if !runner.has_layout() {
            return Ok(());
        }
        let listed = self.problem.listed()?;
        let group = listed.iter().find(|group| group.name == crate::problems::EXAMPLES).or(listed.first());
        let Some(Example { input, expected }) = group.map(|group| group.cases[0].load()).transpose()? else {
            return Ok(());
        };
        let expected = match (expected, &self.reference) {
            (Some(expected), _) => expected,
            (None, Some(reference)) => reference.answer_alone(&input)?.0,
            (None, None) => return Ok(()),
        };
        runner.choose_layout(|runner| match runner.alone(&input)?.0.result {
            Ok(actual) => Ok(self.judge(&input, &expected, &actual)?.is_ok()),
            // Where it computes without end, the other layout would only cost another limit.
            Err(fault) => Ok(fault.verdict.is_limit() && !fault.was_idle),
        })
    }

    /// Builds one of the problem's own solutions to run as a candidate's would.
    pub fn candidate(&self, file: &ProgramFile) -> Result<Runner, BuildError> {
        let language = self.session.settings.language_of(Path::new(&file.source.name))?;
        let mut runner = Runner::build(self.session, &Recipe::solution(self.problem, file, language))?;
        self.settle_layout(&mut runner)?;
        Ok(runner)
    }

    pub fn has_validator(&self) -> bool {
        self.validator.is_some()
    }

    /// For each input, what the validator holds against it.
    pub fn objections(&self, inputs: &[Input], remember: bool) -> Result<Vec<Option<String>>> {
        let Some(validator) = &self.validator else { return Ok(vec![None; inputs.len()]) };
        let read_stdin = |input: &Input| {
            let (finished, ()) =
                validator.run_program(input[0].as_bytes().unwrap_or_default(), |_| Ok(Vec::new()), |_| ())?;
            // Kattis's validators say "valid" with 42.
            Ok(match finished.exit {
                Exit::Code(0 | 42) => Value::Bool(true),
                _ => Value::Str(String::from_utf8_lossy(&finished.stderr).chars().take(2000).collect()),
            })
        };
        let answers =
            validator.remembered(self.cache(remember), inputs, || match self.problem.interface {
                Interface::Stdio => inputs.iter().map(read_stdin).collect(),
                _ => validator.answers(
                    &inputs.iter().map(|input| as_arguments(self.problem, input)).collect::<Vec<_>>(),
                ),
            })?;
        let objection = |answer: Value| {
            let said = answer.as_str().unwrap_or_default();
            (answer != Value::Bool(true))
                .then(|| validator.error(format!("rejects this input\n{said}")).to_string().trim().to_owned())
        };
        Ok(answers.into_iter().map(objection).collect())
    }

    /// The reference's answers.
    pub fn answers(&self, inputs: &[Input], remember: bool) -> Result<Vec<Value>> {
        let reference =
            self.reference.as_ref().context("the problem has no reference; add `reference` to its spec")?;
        reference.remembered(self.cache(remember), inputs, || reference.answers(inputs))
    }

    /// The inputs and answers of listed cases, once the validator and the reference have approved them.
    pub fn approve(&self, cases: &[&Case], examples: Vec<Example>) -> Result<(Vec<Input>, Vec<Value>)> {
        let (inputs, written): (Vec<_>, Vec<_>) =
            examples.into_iter().map(|example| (example.input, example.expected)).unzip();
        for (case, objection) in cases.iter().zip(self.objections(&inputs, true)?) {
            objection.map_or(Ok(()), |reason| Err(case.input_error(&reason)))?;
        }
        let mut computed =
            self.reference.is_some().then(|| self.answers(&inputs, true)).transpose()?.into_iter().flatten();
        let settle =
            |((case, input), written): ((&&Case, &Input), Option<Value>)| match (written, computed.next()) {
                (Some(written), Some(computed)) => self.agreed(case, input, written, &computed),
                (Some(answer), None) | (None, Some(answer)) => Ok(answer),
                (None, None) => Err(case.input_error(
                    "this case has no expected answer, and there is no reference to give one; add either",
                )),
            };
        let expected = cases.iter().zip(&inputs).zip(written).map(settle).collect::<Result<_>>()?;
        Ok((inputs, expected))
    }

    fn agreed(&self, case: &Case, input: &Input, written: Value, computed: &Value) -> Result<Value> {
        let Err(mismatch) = self.judge(input, computed, &written)? else { return Ok(written) };
        if !self.stands_by(input, computed)? {
            let again = self.answers(std::slice::from_ref(input), false)?;
            if self.judge(input, &again[0], &written)?.is_ok() {
                return Ok(written);
            }
        }
        let detail =
            if mismatch.message.is_empty() { mismatch.message } else { format!(" ({})", mismatch.message) };
        let (written, computed) = (written.brief(), computed.brief());
        Err(case.expected_error(&format!(
            "`expected` is {written}, but the reference gives {computed}{detail}; correct whichever is wrong"
        )))
    }

    /// Whether the reference gives this answer in a fresh process too. If not, it keeps state between
    /// calls, and from now on each case gets a process of its own.
    pub fn stands_by(&self, input: &Input, answer: &Value) -> Result<bool> {
        let Some(reference) = &self.reference else { return Ok(true) };
        let (alone, _) = reference.answer_alone(input)?;
        let stands = alone == *answer || self.judge(input, &alone, answer)?.is_ok();
        if !stands {
            reference.runner.isolate_cases();
        }
        Ok(stands)
    }

    /// Whether `actual` is right. The outer error is the checker's own failure.
    pub fn judge(&self, input: &[Value], expected: &Value, actual: &Value) -> Result<Result<(), Mismatch>> {
        self.judge_by(None, input, expected, actual)
    }

    /// As [`Self::judge`], by a group's `own` comparison if it has one.
    pub fn judge_by(
        &self,
        own: Option<&Comparison>,
        input: &[Value],
        expected: &Value,
        actual: &Value,
    ) -> Result<Result<(), Mismatch>> {
        let verdict = match &self.checker {
            Some(checker) => {
                checker.check(own.map(|own| &own.checker_arguments[..]), input, expected, actual)?
            }
            None => own.map_or(&self.problem.rules, |own| &own.rules).compare(
                &self.problem.judged,
                input,
                expected,
                actual,
            ),
        };
        Ok(verdict.map_err(|mut mismatch| {
            if let Some(index) = self.problem.in_place.filter(|&index| input[index] == *actual) {
                let name = self.problem.interface.parameters()[index];
                let note = format!(
                    "the argument `{name}` is unchanged; change it in place rather than rebind or return it"
                );
                mismatch.message = format!("{note}\n{}", mismatch.message).trim().to_owned();
            }
            mismatch
        }))
    }
}
