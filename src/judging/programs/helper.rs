//! One of a problem's own programs. Whatever goes wrong in it is an error, never a verdict.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};

use crate::execution::protocol::Callee;
use crate::execution::{BuildOptions, Environment, Layout, PlainProgram, Runner, Setup, cores};
use crate::judging::memo;
use crate::languages::BuildError;
use crate::model::Verdict;
use crate::model::compare::unfit_answer;
use crate::model::units::{GIB, MIB};
use crate::model::value::{Input, Interface, Parameter, Signature, Type, Value, packed};
use crate::problems::{Checker, Problem, ProgramFile};
use crate::system::{Cache, Finished, Key, Limits};

#[derive(Clone)]
pub struct Helper {
    /// "the reference reference.rs".
    pub(in crate::judging) title: String,
    pub(in crate::judging) key: Key,
    pub runner: Runner,
    /// When [`Self::answers`] gives up.
    pub(in crate::judging) deadline: Option<Instant>,
    /// For a stdin/stdout problem, whose helpers have no function to call.
    pub(in crate::judging) plain: Option<Arc<PlainProgram>>,
}

/// The input on which a helper was still at work at its deadline.
#[derive(Debug, thiserror::Error)]
#[error("a program of the problem ran out of time")]
pub struct Stuck(pub Input);

impl Helper {
    /// Builds the file to this interface, which is not the problem's own.
    pub fn build(
        environment: &Environment,
        problem: &Problem,
        role: &str,
        file: &ProgramFile,
        interface: &Interface,
    ) -> Result<Self> {
        let setup = build_with_room(environment, problem, role, file, Some(interface))?;
        let plain = interface.name().is_none().then(|| Arc::new(PlainProgram::new(setup.clone())));
        Ok(Self { plain, ..Self::new(role, file, setup) })
    }

    pub(super) fn new(role: &str, file: &ProgramFile, setup: Setup) -> Self {
        let title = format!("the {role} {}", file.label());
        let key = setup.key().with(env!("ANSWERS_FINGERPRINT")).with(&title);
        Self { title, key, runner: setup.into(), deadline: None, plain: None }
    }

    /// The reference of a problem whose answer is one of its arguments.
    pub(super) fn echo(problem: &Problem) -> Option<Self> {
        let (runner, title) =
            (Runner::echo(&problem.judged, problem.limits)?, "the argument itself".to_owned());
        let key = Key::new(env!("ANSWERS_FINGERPRINT")).with(format!("{:?}", problem.judged));
        Some(Self { title, key, runner, deadline: None, plain: None })
    }

    pub fn error(&self, what: impl std::fmt::Display) -> anyhow::Error {
        anyhow!("{} {what}", self.title)
    }

    /// Its answer to each input, each of the declared type.
    pub fn answers(&self, inputs: &[Input]) -> Result<Vec<Value>> {
        let (mut answers, mut isolated) = (Vec::with_capacity(inputs.len()), None);
        let is_late = || self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        while answers.len() < inputs.len() {
            ensure!(!is_late(), Stuck(inputs[answers.len()].clone()));
            for run in
                isolated.as_ref().unwrap_or(&self.runner).run(&inputs[answers.len()..], &|_| is_late())?
            {
                let input = &inputs[answers.len()];
                answers.push(match run.result {
                    Ok(answer) => self.well_typed(input, answer)?,
                    Err(fault) if fault.verdict == Verdict::TimeLimit && self.deadline.is_some() => {
                        bail!(Stuck(input.clone()))
                    }
                    Err(fault) => {
                        if fault.verdict == Verdict::RuntimeError {
                            isolated = Some(self.runner.isolated());
                        }
                        self.answer_alone(input)?.0
                    }
                });
            }
        }
        Ok(answers)
    }

    /// Its answer in a fresh process, and the time that took.
    pub fn answer_alone(&self, input: &Input) -> Result<(Value, Duration)> {
        let run = cores::shared(|| self.runner.run_alone(input))?;
        match run.result {
            Ok(answer) => Ok((self.well_typed(input, answer)?, run.time)),
            Err(fault) => Err(self.failed_on(input, &format!("{}: {}", fault.verdict, fault.message))),
        }
    }

    /// Its time on an input. That is cached, and so is its answer.
    pub fn time_on(&self, cache: &Cache, input: Input) -> Result<Duration> {
        let inputs = [input];
        let timer = Self { key: self.key.with("time"), ..self.clone() };
        let micros = timer.cached(Some(cache), &inputs, || {
            let (answer, time) = self.answer_alone(&inputs[0])?;
            self.cached(Some(cache), &inputs, || Ok(vec![answer]))?;
            Ok(vec![Value::Int(time.as_micros() as i64)])
        })?;
        Ok(Duration::from_micros(micros[0].as_int().unwrap_or(0) as u64))
    }

    /// What `compute` gives for `inputs`, from the cache if there is one and it has them.
    pub fn cached(
        &self,
        cache: Option<&Cache>,
        inputs: &[Input],
        compute: impl FnOnce() -> Result<Vec<Value>>,
    ) -> Result<Vec<Value>> {
        let Some(cache) = cache else { return compute() };
        let mut bytes = vec![u8::from(self.runner.is_isolated)];
        inputs.iter().for_each(|input| packed::write_list(&mut bytes, input));
        memo::values(cache, self.key.with(bytes), compute)
    }

    /// As [`PlainProgram::run`], where passing a limit is an error.
    pub(super) fn run_plain<R>(
        &self,
        program: &PlainProgram,
        stdin: &[u8],
        prepare: impl FnOnce(&Path) -> std::io::Result<Vec<OsString>>,
        collect: impl FnOnce(&Path) -> R,
    ) -> Result<(Finished, R)> {
        let (finished, collected) = program.run(stdin, prepare, collect)?;
        match finished.exceeded {
            Some(limit) => Err(self.error(format!("passed its {limit:?} limit; fix it").to_lowercase())),
            None => Ok((finished, collected)),
        }
    }

    pub(super) fn well_typed(&self, input: &Input, answer: Value) -> Result<Value> {
        match unfit_answer(&self.runner.interface, input, &answer) {
            None => Ok(answer),
            Some(reason) => Err(self.error(format!(
                "failed on {}\n{reason}\nFix it, or correct the result's type in problem.toml: large answers need `long`",
                self.runner.interface.brief(input)
            ))),
        }
    }

    pub(super) fn failed_on(&self, input: &Input, reason: &str) -> anyhow::Error {
        let input = self.runner.interface.brief(input);
        self.error(format!(
            "failed on {input}\n{reason}\nFix it, or narrow the inputs, as `stress --where` does"
        ))
    }
}

/// Builds a solution to the problem, or with `interface` some other program of it, under generous limits.
pub(super) fn build_with_room(
    environment: &Environment,
    problem: &Problem,
    role: &str,
    file: &ProgramFile,
    interface: Option<&Interface>,
) -> Result<Setup> {
    let language = environment.settings.language_of(Path::new(&file.source.name))?;
    let roomy = Limits {
        time: (problem.limits.time * 10).max(Duration::from_secs(10)),
        memory: problem.limits.memory.max(2 * GIB),
        output: problem.limits.output.max(256 * MIB),
    };
    let mut options = BuildOptions {
        limits: language.limits(&roomy),
        heaps: [roomy.memory; 2],
        ..problem.build_options(file, language)
    };
    if let Some(interface) = interface {
        options =
            BuildOptions { interface, aliases: &[], in_place: None, layout: Layout::default(), ..options };
    }
    let what = format!("the {role} {} of {}", file.label(), problem.id);
    Setup::build(environment, options).map_err(|error| match error {
        BuildError::Compile(message) => anyhow!("{what} does not build; fix it:\n{message}"),
        BuildError::Cannot(error) => error.context(format!("cannot build {what}")),
    })
}

/// How to call a checker or an interactor, unless it is a function.
pub(super) fn callee(role: &str, spec: &Checker, setup: &Setup) -> Result<Option<Callee>> {
    let Some(protocol) = spec.protocol else { return Ok(None) };
    let title = format!("the {role} {}", spec.file.label());
    Ok(Some(setup.callee(title, protocol, spec.files()?)))
}

/// A stdin/stdout problem's helpers are programs too. Any other's is the function of this signature.
pub(super) fn helper_interface(problem: &Problem, signature: Signature) -> Interface {
    if problem.interface == Interface::Stdio { Interface::Stdio } else { Interface::Function(signature) }
}

/// The function `name(<the problem's parameters>, <more>) -> returns`.
///
/// A class's parameters are `calls: string[]` and `arguments`: a `long[][]` if every argument is an
/// integer, and otherwise JSON in a string.
pub(super) fn function_of_input(
    problem: &Problem,
    name: &str,
    more: &[(&str, Type)],
    returns: Type,
) -> Interface {
    let parameter = |(name, ty): &(&str, Type)| Parameter { name: (*name).to_owned(), ty: ty.clone() };
    let mut parameters = match &problem.interface {
        Interface::Function(function) => function.parameters.clone(),
        _ => {
            let arguments =
                if has_plain_calls(problem) { Type::array(Type::array(Type::Long)) } else { Type::String };
            [("calls", Type::array(Type::String)), ("arguments", arguments)].iter().map(parameter).collect()
        }
    };
    parameters.extend(more.iter().map(parameter));
    helper_interface(problem, Signature::new(name, parameters, returns))
}

/// An input as the first arguments of a [`function_of_input`].
pub(super) fn as_arguments(problem: &Problem, input: &[Value]) -> Input {
    match (&problem.interface, input) {
        (Interface::Class(_), [calls, arguments]) if !has_plain_calls(problem) => {
            vec![calls.clone(), Value::Str(arguments.to_string())]
        }
        _ => input.to_vec(),
    }
}

fn has_plain_calls(problem: &Problem) -> bool {
    let mut parameters = problem.interface.signatures().into_iter().flat_map(|member| &member.parameters);
    parameters.all(|parameter| matches!(parameter.ty, Type::Int | Type::Long))
}
