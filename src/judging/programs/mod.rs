//! A problem's own programs, built and ready: they say which inputs are valid and which answers are right.

mod checker;
mod generator;
mod helper;
mod picture;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};

pub use generator::{Generator, GeneratorArguments};
pub use helper::{Helper, Stuck};
pub use picture::draw;

use crate::execution::{Environment, Runner, Setup};
use crate::languages::BuildError;
use crate::model::{Input, Mismatch, Type, Value};
use crate::problems::{Case, Comparison, Example, GroupKind, Problem, ProgramFile};
use crate::system::{Cache, Exit};
use helper::{as_arguments, build_with_room, function_of_input};

#[derive(Clone)]
pub struct Programs<'a> {
    pub environment: &'a Environment,
    pub problem: &'a Problem,
    pub reference: Option<Helper>,
    pub validator: Option<Helper>,
    pub(super) checker: Option<Helper>,
}

impl<'a> Programs<'a> {
    pub fn build(environment: &'a Environment, problem: &'a Problem) -> Result<Self> {
        let build = |role, file, signature| Helper::build(environment, problem, role, file, signature);
        let validate = || function_of_input(problem, "validate", &[], Type::Bool);
        let validator =
            problem.validator.as_ref().map(|file| build("validator", file, validate())).transpose()?;
        let checker =
            problem.checker.as_ref().map(|spec| build("checker", &spec.file, checker::signature(problem)));
        let programs =
            Self { environment, problem, reference: None, validator, checker: checker.transpose()? };
        let Some(file) = &problem.reference else { return Ok(programs) };
        let setup =
            programs.choose_layout(build_with_room(environment, problem, "reference", file, None)?)?;
        Ok(Self { reference: Some(Helper::new("reference", file, setup)), ..programs })
    }

    /// The same, with a process for each of the reference's cases.
    pub fn with_isolated_reference(&self) -> Self {
        let isolate = |reference: Helper| Helper { runner: reference.runner.isolated(), ..reference };
        Self { reference: self.reference.clone().map(isolate), ..self.clone() }
    }

    /// The same, with a reference that gives up at the deadline.
    pub fn with_deadline(&self, deadline: Option<Instant>) -> Self {
        Self {
            reference: self.reference.clone().map(|reference| Helper { deadline, ..reference }),
            ..self.clone()
        }
    }

    /// The cache of answers, if they are worth keeping.
    pub fn cache(&self, use_cache: bool) -> Option<&'a Cache> {
        use_cache.then_some(&self.environment.builder.cache)
    }

    /// Lets a program that reads a function's arguments have them the way that passes the first example.
    pub fn choose_layout(&self, usual: Setup) -> Result<Setup> {
        let layouts = usual.layouts();
        let listed = if layouts.is_empty() { Vec::new() } else { self.problem.listed()? };
        let group = listed.iter().find(|group| group.kind == GroupKind::Examples).or(listed.first());
        let Some(Example { input, expected }) = group.map(|group| group.cases[0].load()).transpose()? else {
            return Ok(usual);
        };
        let expected = match (expected, &self.reference) {
            (Some(expected), _) => expected,
            (None, Some(reference)) => reference.answer_alone(&input)?.0,
            (None, None) => return Ok(usual),
        };
        for setup in layouts {
            let passes = match Runner::from(setup.clone()).run_alone(&input)?.result {
                Ok(actual) => self.compare(None, &input, &expected, &actual)?.is_ok(),
                // Where it computes without end, the other layout would only cost another limit.
                Err(fault) => fault.verdict.is_limit() && !fault.was_idle,
            };
            if passes {
                return Ok(setup);
            }
        }
        Ok(usual)
    }

    /// Builds one of the problem's own solutions to run as a user's would.
    pub fn build_solution(&self, file: &ProgramFile) -> Result<Runner, BuildError> {
        let language = self.environment.settings.language_of(Path::new(&file.source.name))?;
        Ok(self
            .choose_layout(Setup::build(self.environment, self.problem.build_options(file, language))?)?
            .into())
    }

    /// For each input, what the validator holds against it.
    pub fn objections(&self, inputs: &[Input], use_cache: bool) -> Result<Vec<Option<String>>> {
        let Some(validator) = &self.validator else { return Ok(vec![None; inputs.len()]) };
        let ask_program = |program, input: &Input| {
            let stdin = input[0].as_bytes().unwrap_or_default();
            let (finished, ()) = validator.run_plain(program, stdin, |_| Ok(Vec::new()), |_| ())?;
            // Kattis's validators say "valid" with 42.
            Ok(match finished.exit {
                Exit::Code(0 | 42) => Value::Bool(true),
                _ => Value::Str(String::from_utf8_lossy(&finished.stderr).chars().take(2000).collect()),
            })
        };
        let answers = validator.cached(self.cache(use_cache), inputs, || match &validator.plain {
            Some(program) => inputs.iter().map(|input| ask_program(program, input)).collect(),
            None => validator
                .answers(&Vec::from_iter(inputs.iter().map(|input| as_arguments(self.problem, input)))),
        })?;
        let objection = |answer: Value| {
            let said = answer.as_str().unwrap_or_default();
            (answer != Value::Bool(true))
                .then(|| validator.error(format!("rejects this input\n{said}")).to_string().trim().to_owned())
        };
        Ok(answers.into_iter().map(objection).collect())
    }

    /// Whether the validator has nothing against it.
    pub fn is_valid(&self, input: &Input) -> Result<bool> {
        Ok(self.objections(std::slice::from_ref(input), false)?[0].is_none())
    }

    /// The reference's answers.
    pub fn answers(&self, inputs: &[Input], use_cache: bool) -> Result<Vec<Value>> {
        let reference =
            self.reference.as_ref().context("the problem has no reference; add `reference` to its spec")?;
        reference.cached(self.cache(use_cache), inputs, || reference.answers(inputs))
    }

    /// The inputs and answers of listed cases, once the validator and the reference have approved them.
    pub fn approve(&self, cases: &[&Case]) -> Result<(Vec<Input>, Vec<Value>)> {
        self.approve_loaded(cases, cases.iter().map(|case| case.load()).collect::<Result<_>>()?)
    }

    pub(super) fn approve_loaded(
        &self,
        cases: &[&Case],
        examples: Vec<Example>,
    ) -> Result<(Vec<Input>, Vec<Value>)> {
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
        let Err(mismatch) = self.compare(None, input, computed, &written)? else { return Ok(written) };
        if self.reference_confirms(input, &written)? {
            return Ok(written);
        }
        let detail =
            if mismatch.message.is_empty() { mismatch.message } else { format!(" ({})", mismatch.message) };
        let (written, computed) = (written.brief(), computed.brief());
        Err(case.expected_error(&format!(
            "`expected` is {written}, but the reference gives {computed}{detail}; correct whichever is wrong"
        )))
    }

    /// Whether the reference gives this answer in a fresh process, where no earlier call can sway it.
    pub fn reference_confirms(&self, input: &Input, answer: &Value) -> Result<bool> {
        let Some(reference) = &self.reference else { return Ok(true) };
        let (alone, _) = reference.answer_alone(input)?;
        Ok(alone == *answer || self.compare(None, input, &alone, answer)?.is_ok())
    }

    /// Whether `actual` is right, by a group's `own` comparison if it has one. The outer error is the checker's.
    pub fn compare(
        &self,
        own: Option<&Comparison>,
        input: &[Value],
        expected: &Value,
        actual: &Value,
    ) -> Result<Result<(), Mismatch>> {
        let problem = self.problem;
        let rules = own.map_or(&problem.rules, |own| &own.rules);
        let compared = match &self.checker {
            Some(helper) => checker::ask(helper, problem, own, input, expected, actual)?,
            None => rules.compare(&problem.judged, input, expected, actual),
        };
        Ok(compared.map_err(|mut mismatch| {
            if let Some(index) = problem.in_place.filter(|&index| input[index] == *actual) {
                let name = problem.interface.parameters()[index];
                let note = format!(
                    "the argument `{name}` is unchanged; change it in place rather than rebind or return it"
                );
                mismatch.message = format!("{note}\n{}", mismatch.message).trim().to_owned();
            }
            mismatch
        }))
    }
}
