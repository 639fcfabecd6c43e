//! A problem's own programs, built and ready: they say which inputs are valid and which answers are right.

mod brute;
mod checker;
mod generator;
mod helper;
mod interactor;
mod listed;
mod picture;
#[cfg(test)]
mod tests;
mod vetter;

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, bail};

pub use brute::BruteForce;
pub use checker::{Checker, checker_interface};
pub use generator::{Generator, GeneratorArguments};
pub use helper::{Helper, Stuck};
pub use picture::draw;

use crate::execution::{Environment, Files, Interactor, Runner, Setup, cores};
use crate::languages::{BuildError, Configured};
use crate::model::{Input, Interface, Mismatch, Type, Value, Verdict};
use crate::problems::{Comparison, Example, GroupKind, Problem, ProgramFile};
use crate::system::{Cache, Exit, Key, Limits};
use helper::{as_arguments, build_with_room, function_of_input};
use vetter::Vetter;

/// On an input that a search found, a solution may take this many times the reference's share of the time limit, and of
/// the memory limit. Nobody set the limits with that input in mind.
pub const TIME_MARGIN: u32 = 8;
const MEMORY_MARGIN: u64 = 4;

#[derive(Clone)]
pub struct Programs<'a> {
    pub environment: &'a Environment,
    pub problem: &'a Problem,
    pub reference: Option<Helper>,
    /// Without a reference it gives the expected answers. With one, it is held against it.
    pub brute: Option<BruteForce>,
    pub validator: Option<Helper>,
    pub(super) checker: Option<Checker>,
    pub(super) interactor: Option<Arc<Interactor>>,
    /// What a solution finds in its working folder.
    pub(super) files: Arc<Files>,
    /// Where constraints speak of the answer, the solution that tells which inputs meet them.
    pub(super) vetter: Option<Vetter>,
}

pub fn validator_interface(problem: &Problem) -> Interface {
    function_of_input(problem, "validate", &[], Type::Bool)
}

impl<'a> Programs<'a> {
    pub fn build(environment: &'a Environment, problem: &'a Problem) -> Result<Self> {
        let build =
            |file| Helper::build(environment, problem, "validator", file, &validator_interface(problem));
        let validator = problem.validator.as_ref().map(build);
        let checker = problem.checker.as_ref().map(|spec| checker::build(environment, problem, spec));
        let programs = Self {
            validator: validator.transpose()?,
            checker: checker.transpose()?,
            interactor: interactor::build(environment, problem)?,
            files: problem.files()?.into(),
            ..Self::none(environment, problem)
        };
        let solution =
            |role, file| programs.connect(build_with_room(environment, problem, role, file, None)?);
        let reference = problem
            .reference
            .as_ref()
            .map(|file| anyhow::Ok(Helper::new("reference", file, solution("reference", file)?)));
        // A bundled problem's has been held against its reference already, and a missing toolchain only loses a check.
        let is_useful = |file: &&ProgramFile| {
            let toolchain = || {
                environment.builder.toolchain(environment.settings.language_of(Path::new(&file.source.name))?)
            };
            problem.reference.is_none() || (!problem.is_bundled() && toolchain().is_ok())
        };
        let brute = problem.brute.as_ref().map(|brute| &brute.file).filter(is_useful).map(|file| {
            let setup = solution("brute force", file)?.with_time_limit(brute::TIME_LIMIT);
            anyhow::Ok(BruteForce::new(Helper::new("brute force", file, setup)))
        });
        let (reference, brute) =
            (reference.transpose()?.or_else(|| Helper::echo(problem)), brute.transpose()?);
        let vetter = problem.vetter().map(|file| {
            let (role, time) = match problem.reference.as_ref().is_some_and(|it| std::ptr::eq(it, file)) {
                true => ("reference", problem.limits.time * 2),
                false => ("brute force", brute::TIME_LIMIT),
            };
            anyhow::Ok(Vetter::new(Helper::new(role, file, solution(role, file)?.with_time_limit(time))))
        });
        Ok(Self { reference, brute, vetter: vetter.transpose()?, ..programs })
    }

    pub(super) fn none(environment: &'a Environment, problem: &'a Problem) -> Self {
        let (validator, checker, interactor, files) = (None, None, None, Arc::default());
        Self {
            environment,
            problem,
            reference: None,
            brute: None,
            validator,
            checker,
            interactor,
            files,
            vetter: None,
        }
    }

    /// Whether a wrong answer to an input that is not listed can be told from a right one.
    pub fn can_judge(&self) -> bool {
        self.authority().is_some() || self.blank_answer().is_some()
    }

    pub(super) fn has_only_brute(&self) -> bool {
        self.reference.is_none() && self.brute.is_some()
    }

    /// Whether an input that meets the constraints may still be turned down by [`Self::objections`].
    pub fn filters_inputs(&self) -> bool {
        self.validator.is_some() || self.vetter.is_some()
    }

    /// The program whose answers are the expected ones, if there is any.
    pub fn authority(&self) -> Option<&Helper> {
        self.reference.as_ref().or(self.brute.as_ref().map(|brute| &brute.helper))
    }

    /// The limits that the reference would have as a solution.
    pub fn limits_of_reference(&self) -> Limits {
        let (problem, settings) = (self.problem, &self.environment.settings);
        let name = problem.reference.as_ref().map(|file| Path::new(&file.source.name));
        let language = name.and_then(|name| settings.language_of(name).ok());
        language.map_or(problem.limits, |language| problem.limits_for(language))
    }

    /// Whether the reference comes so near the limit behind `verdict` that a right solution might pass it.
    pub fn strains_reference(&self, input: &Input, verdict: Verdict) -> Result<bool> {
        let (Some(reference), Verdict::TimeLimit | Verdict::MemoryLimit) = (&self.reference, verdict) else {
            return Ok(false);
        };
        let (run, limits) =
            (cores::shared(|| reference.runner.run_alone(input))?, self.limits_of_reference());
        Ok(match verdict {
            Verdict::TimeLimit => run.time > limits.time / TIME_MARGIN,
            _ => run.memory > limits.memory / MEMORY_MARGIN,
        })
    }

    /// The same, with a process for each of the reference's cases.
    pub fn with_isolated_reference(&self) -> Self {
        let isolate = |reference: Helper| Helper { runner: reference.runner.isolated(), ..reference };
        let mut isolated = Self { reference: self.reference.clone().map(isolate), ..self.clone() };
        isolated.brute.iter_mut().for_each(|brute| brute.helper = isolate(brute.helper.clone()));
        isolated
    }

    /// The same, with a reference that gives up at the deadline.
    pub fn with_deadline(&self, deadline: Option<Instant>) -> Self {
        Self {
            reference: self.reference.clone().map(|reference| Helper { deadline, ..reference }),
            ..self.clone()
        }
    }

    /// Names all that the problem's cases and their answers depend on.
    pub(super) fn key(&self) -> Key {
        let brute = self.brute.as_ref().map(|brute| &brute.helper);
        let helpers = self.reference.iter().chain(brute).chain(&self.validator);
        let key = helpers.fold(Key::new(env!("CASES_FINGERPRINT")), |key, helper| {
            key.with(helper.key.name()).with([u8::from(helper.runner.is_isolated)])
        });
        self.problem
            .programs()
            .fold(key.with(&self.problem.spec.text), |key, file| key.with(&file.source.text))
    }

    /// The cache of answers, if they are worth keeping.
    pub fn cache(&self, use_cache: bool) -> Option<&'a Cache> {
        use_cache.then_some(&self.environment.builder.cache)
    }

    /// Gives a built solution its files and its interactor. A program that reads a function's arguments gets them
    /// the way that passes the first example.
    pub fn connect(&self, built: Setup) -> Result<Setup> {
        let usual = built.connected(self.files.clone(), self.interactor.clone());
        let layouts = usual.layouts();
        let listed = if layouts.is_empty() { Vec::new() } else { self.problem.listed()? };
        let group = listed.iter().find(|group| group.kind == GroupKind::Examples).or(listed.first());
        let Some(Example { input, expected }) = group.map(|group| group.cases[0].load()).transpose()? else {
            return Ok(usual);
        };
        let Some(expected) = expected.map_or_else(|| self.expected_alone(&input), |it| Ok(Some(it)))? else {
            return Ok(usual);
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
        self.build_solution_in(self.environment.settings.language_of(Path::new(&file.source.name))?, file)
    }

    /// What a package's submission may have run on: those that are installed, the likeliest first, and the rest.
    pub fn runtimes(&self, file: &ProgramFile) -> Result<(Vec<&'a Configured>, Vec<&'a Configured>)> {
        let Environment { settings, builder, .. } = self.environment;
        let language = settings.language_of(Path::new(&file.source.name))?;
        builder.toolchain(language)?;
        Ok(settings.variants(language).partition(|variant| builder.toolchain(variant).is_ok()))
    }

    pub fn build_solution_in(&self, language: &Configured, file: &ProgramFile) -> Result<Runner, BuildError> {
        Ok(self.connect(Setup::build(self.environment, self.problem.build_options(file, language))?)?.into())
    }

    /// For each input, what the validator holds against it, or else which constraint its answer breaks.
    pub fn objections(&self, inputs: &[Input], use_cache: bool) -> Result<Vec<Option<String>>> {
        let mut objections = self.ask_validator(inputs, use_cache)?;
        if let Some(vetter) = &self.vetter {
            let (valid, open): (Vec<_>, Vec<_>) =
                inputs.iter().zip(&mut objections).filter(|(_, objection)| objection.is_none()).unzip();
            let valid: Vec<_> = valid.into_iter().cloned().collect();
            let found = vetter.objections(&self.problem.constraints, &valid, self.cache(use_cache))?;
            open.into_iter().zip(found).for_each(|(objection, found)| *objection = found);
        }
        Ok(objections)
    }

    pub(super) fn ask_validator(&self, inputs: &[Input], use_cache: bool) -> Result<Vec<Option<String>>> {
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

    /// Whether there is no objection to it.
    pub fn is_valid(&self, input: &Input) -> Result<bool> {
        Ok(self.objections(std::slice::from_ref(input), false)?[0].is_none())
    }

    /// The reference's answers.
    pub fn answers(&self, inputs: &[Input], use_cache: bool) -> Result<Vec<Value>> {
        let reference =
            self.reference.as_ref().context("the problem has no reference; add `reference` to its spec")?;
        reference.cached(self.cache(use_cache), inputs, || reference.answers(inputs))
    }

    /// The expected answer to each input, where the reference or the brute force gives one.
    pub fn expected(&self, inputs: &[Input], use_cache: bool) -> Result<Vec<Option<Value>>> {
        if let Some(blank) = self.blank_answer().filter(|_| self.reference.is_none()) {
            return Ok(vec![Some(blank); inputs.len()]);
        }
        let by_brute = match &self.brute {
            Some(brute) => brute.answers(inputs, self.cache(use_cache), |input| self.is_for_brute(input))?,
            None => vec![None; inputs.len()],
        };
        if self.reference.is_none() {
            return Ok(by_brute);
        }
        let answers = self.answers(inputs, use_cache)?;
        for ((input, answer), other) in inputs.iter().zip(&answers).zip(by_brute) {
            if other
                .map(|other| self.compare(None, input, answer, &other))
                .transpose()?
                .is_some_and(|it| it.is_err())
            {
                // Either may only have kept state, so both are asked again alone.
                self.expected_alone(input)?;
            }
        }
        Ok(answers.into_iter().map(Some).collect())
    }

    /// The expected answer from a fresh process, where no earlier call can sway it. It is an error of the problem
    /// if the brute force and the reference disagree.
    pub fn expected_alone(&self, input: &Input) -> Result<Option<Value>> {
        let brute = self.brute.as_ref().filter(|_| self.is_for_brute(input));
        let by_brute = brute.map(|brute| brute.answer_alone(input)).transpose()?.flatten();
        let Some(reference) = &self.reference else { return Ok(by_brute) };
        let (answer, _) = reference.answer_alone(input)?;
        if let Some((brute, other)) = brute.zip(by_brute)
            && self.compare(None, input, &answer, &other)?.is_err()
        {
            let (input, answer, other) = (self.problem.interface.brief(input), answer.brief(), other.brief());
            let (reference, brute) = (&reference.title, &brute.helper.title);
            bail!(
                "on {input}, {reference} gives {answer} and {brute} gives {other}\nFix the one that is wrong. If both are right, the problem needs a checker."
            );
        }
        Ok(Some(answer))
    }

    fn is_for_brute(&self, input: &Input) -> bool {
        self.problem
            .brute
            .as_ref()
            .and_then(|brute| brute.within.as_ref())
            .is_none_or(|within| within.allows(input))
    }

    /// Whether this is the expected answer in a fresh process too, as far as anything can tell.
    pub fn reference_confirms(&self, input: &Input, answer: &Value) -> Result<bool> {
        let Some(alone) = self.expected_alone(input)? else { return Ok(true) };
        Ok(alone == *answer || self.compare(None, input, &alone, answer)?.is_ok())
    }

    /// Whether `actual` is right, by a group's `own` comparison if it has one. If so, gives the
    /// share of the points that it earns. The outer error is the checker's.
    pub fn compare(
        &self,
        own: Option<&Comparison>,
        input: &[Value],
        expected: &Value,
        actual: &Value,
    ) -> Result<Result<f64, Mismatch>> {
        let problem = self.problem;
        let rules = own.map_or(&problem.rules, |own| &own.rules);
        // Where some methods are `random`, the checker is left with only those.
        let is_compared = self.checker.is_none() && self.interactor.is_none() || !rules.random.is_empty();
        let compared =
            if is_compared { rules.compare(&problem.judged, input, expected, actual) } else { Ok(()) };
        let compared = match (compared, &self.checker) {
            (Ok(()), Some(checker)) => checker::ask(checker, problem, own, input, expected, actual)?,
            (compared, _) => compared.map(|()| 1.0),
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
