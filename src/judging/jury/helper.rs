//! One of a problem's own programs. Whatever goes wrong in it is an error, never a verdict.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::{Recipe, Runner, quiet};
use crate::languages::BuildError;
use crate::model::units::{GIB, MIB};
use crate::model::value::{Input, Interface, Parameter, Signature, Type, Value, wire};
use crate::model::verdict::Verdict;
use crate::problems::session::Session;
use crate::problems::{Problem, ProgramFile};
use crate::system::process::{Finished, Limits};
use crate::system::storage::{Cache, Key};

pub struct Helper {
    /// "the reference reference.rs".
    title: String,
    pub runner: Runner,
}

impl Helper {
    /// Builds a solution to the problem, or with `interface` some other program of it.
    pub fn build(
        session: &Session,
        problem: &Problem,
        role: &str,
        file: &ProgramFile,
        interface: Option<&Interface>,
    ) -> Result<Self> {
        let title = format!("the {role} {}", file.label());
        let language = session.settings.language_of(Path::new(&file.source.name))?;
        let roomy = Limits {
            time: (problem.limits.time * 10).max(Duration::from_secs(10)),
            memory: problem.limits.memory.max(2 * GIB),
            output: problem.limits.output.max(256 * MIB),
        };
        let recipe = Recipe {
            interface: interface.unwrap_or(&problem.interface),
            solving: interface.is_none().then_some(problem),
            limits: language.limits(&roomy),
            heaps: [roomy.memory; 2],
            ..Recipe::solution(problem, file, language)
        };
        match Runner::build(session, &recipe) {
            Ok(runner) => Ok(Self { title, runner }),
            Err(BuildError::Compile(message)) => {
                Err(anyhow!("{title} of {} does not build; fix it:\n{message}", problem.id))
            }
            Err(BuildError::Cannot(error)) => {
                Err(error.context(format!("cannot build {title} of {}", problem.id)))
            }
        }
    }

    pub fn error(&self, what: impl std::fmt::Display) -> anyhow::Error {
        anyhow!("{} {what}", self.title)
    }

    /// Its answer to each input, each of the declared type.
    pub fn answers(&self, inputs: &[Input]) -> Result<Vec<Value>> {
        let mut answers = Vec::with_capacity(inputs.len());
        while answers.len() < inputs.len() {
            for attempt in self.runner.run(&inputs[answers.len()..], &|_| false)? {
                let input = &inputs[answers.len()];
                answers.push(match attempt.result {
                    Ok(answer) => self.well_typed(input, answer)?,
                    Err(fault) => {
                        let (answer, _) = self.answer_alone(input)?;
                        if fault.verdict == Verdict::RuntimeError {
                            self.runner.isolate_cases();
                        }
                        answer
                    }
                });
            }
        }
        Ok(answers)
    }

    /// Its answer in a fresh process, and the time that took.
    pub fn answer_alone(&self, input: &Input) -> Result<(Value, Duration)> {
        let (attempt, _) = quiet::sharing(|| self.runner.alone(input))?;
        match attempt.result {
            Ok(answer) => Ok((self.well_typed(input, answer)?, attempt.time)),
            Err(fault) => Err(self.failed_on(input, &format!("{}: {}", fault.verdict, fault.message))),
        }
    }

    /// What `compute` gives for `inputs`, from the cache if there is one and it has them.
    pub fn remembered(
        &self,
        cache: Option<&Cache>,
        inputs: &[Input],
        compute: impl FnOnce() -> Result<Vec<Value>>,
    ) -> Result<Vec<Value>> {
        let Some(cache) = cache else { return compute() };
        let mut bytes = Vec::new();
        inputs.iter().flatten().for_each(|value| wire::write(&mut bytes, value));
        let key = self.key().with(&bytes);
        if let Some(Ok(Value::List(answers))) = cache.note(key).map(|note| wire::Reader::new(&note).value())
            && answers.len() == inputs.len()
        {
            return Ok(answers);
        }
        let answers = compute()?;
        bytes.clear();
        wire::write_list(&mut bytes, &answers);
        cache.keep_note(key, &bytes);
        Ok(answers)
    }

    pub fn key(&self) -> Key {
        self.runner.key().with(env!("SOURCE_FINGERPRINT")).with(&self.title)
    }

    /// Runs it as a plain program. `prepare` may put files in its folder, and gives the arguments;
    /// `collect` may read what it left there.
    pub fn run_program<R>(
        &self,
        stdin: &[u8],
        prepare: impl FnOnce(&Path) -> std::io::Result<Vec<OsString>>,
        collect: impl FnOnce(&Path) -> R,
    ) -> Result<(Finished, R)> {
        let (finished, collected) = quiet::sharing(|| {
            self.runner.with_solver(|solver| {
                let folder = solver.scratch()?.to_owned();
                let finished = solver.run_with(&prepare(&folder)?, stdin)?;
                Ok((finished, collect(&folder)))
            })
        })?;
        match finished.exceeded {
            Some(limit) => {
                Err(self.error(format!("passed its {} limit; fix it", format!("{limit:?}").to_lowercase())))
            }
            None => Ok((finished, collected)),
        }
    }

    fn well_typed(&self, input: &Input, answer: Value) -> Result<Value> {
        match crate::model::compare::unfit_answer(self.runner.interface(), input, &answer) {
            None => Ok(answer),
            Some(reason) => Err(self.failed_on(input, &reason)),
        }
    }

    fn failed_on(&self, input: &Input, reason: &str) -> anyhow::Error {
        self.error(format!(
            "failed on {}\n{reason}\nMend it, or narrow the inputs, as `stress --where` does",
            self.runner.interface().brief(input)
        ))
    }
}

/// The function `name(<the problem's parameters>, <more>) -> returns`.
///
/// A class's parameters are `calls: string[]` and `arguments`: a `long[][]` if every argument is an
/// integer, and otherwise JSON in a string.
pub fn function_of_input(problem: &Problem, name: &str, more: &[(&str, Type)], returns: Type) -> Interface {
    let parameter = |(name, ty): &(&str, Type)| Parameter { name: (*name).to_owned(), ty: ty.clone() };
    let mut parameters = match &problem.interface {
        Interface::Function(function) => function.parameters.clone(),
        Interface::Class(_) => {
            let arguments =
                if has_plain_calls(problem) { Type::array(Type::array(Type::Long)) } else { Type::String };
            [("calls", Type::array(Type::String)), ("arguments", arguments)].iter().map(parameter).collect()
        }
        Interface::Stdio => Vec::new(),
    };
    parameters.extend(more.iter().map(parameter));
    Interface::Function(Signature { name: name.to_owned(), parameters, returns })
}

/// An input as the first arguments of a [`function_of_input`].
pub fn as_arguments(problem: &Problem, input: &[Value]) -> Input {
    match (&problem.interface, input) {
        (Interface::Class(_), [calls, arguments]) if !has_plain_calls(problem) => {
            vec![calls.clone(), Value::Str(arguments.to_string())]
        }
        _ => input.to_vec(),
    }
}

fn has_plain_calls(problem: &Problem) -> bool {
    let Interface::Class(class) = &problem.interface else { return false };
    class
        .members()
        .flat_map(|member| &member.parameters)
        .all(|parameter| matches!(parameter.ty, Type::Int | Type::Long))
}
