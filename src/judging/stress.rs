//! Hunts for a failing input in a stream of generated ones.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};

use super::grade::{Grader, Grading};
use super::group::{Cases, Generated, Group};
use super::programs::{Generator, Programs};
use super::run_group::Policy;
use super::suite::{CannotGenerate, domain_of, small_input};
use crate::inputs::Constraints;
use crate::inputs::generate::{Count, Domain};
use crate::problems::{Origin, Problem};

/// With neither a count nor a time, the hunt ends at the first of these.
const USUAL_COUNT: u64 = 100_000;
const USUAL_TIME: Duration = Duration::from_secs(10);
/// `--all` refuses more than this.
const MOST_ENUMERATED: u64 = 100_000_000;
/// What a suggested `--where` narrows to.
const COMFORTABLE: u64 = 1_000_000;

#[derive(Debug, Clone, Default)]
pub struct StressOptions {
    pub count: Option<u64>,
    pub time: Option<Duration>,
    pub all: bool,
    /// More constraints.
    pub narrowing: Vec<String>,
    pub seed: u64,
}

pub fn stress(grader: &Grader, options: &StressOptions) -> Result<Grading> {
    let Grader { programs, runner, listener, .. } = grader;
    let problem = programs.problem;
    let id = &problem.id;
    ensure!(
        programs.authority().is_some(),
        "{id} has no reference to compare with; pass --against FILE, or use `judge reference`"
    );
    let constraints = narrowed(problem, &options.narrowing)?;
    let is_unbounded = options.all || options.count.is_some() || options.time.is_some();
    let count = options.count.unwrap_or(if is_unbounded { u64::MAX } else { USUAL_COUNT });
    let group = group(programs, &constraints, options, count)?;
    let time = options.time.or((!is_unbounded).then_some(USUAL_TIME));
    let policy = Policy {
        repeatable: false,
        stop_at_first_failure: true,
        deadline: time.map(|time| Instant::now() + time),
        within: (!options.narrowing.is_empty() && matches!(group.cases, Cases::Generator(_)))
            .then_some(&constraints),
        ..Policy::new(programs.environment.jobs)
    };
    Grader { policy, shrink_within: Some(&constraints), listener: *listener, ..Grader::new(programs, runner) }
        .grade(&[group])
}

fn narrowed(problem: &Problem, narrowing: &[String]) -> Result<Constraints> {
    let lines: Vec<_> = narrowing.iter().map(String::as_str).collect();
    problem.constraints.with(&lines).map_err(|error| {
        let line = lines.get(error.line).copied().unwrap_or_default();
        let column = line.get(..error.span.start).map_or(0, |before| before.chars().count());
        anyhow!("--where: {error}\n  {line}\n  {}^", " ".repeat(column))
    })
}

fn group(
    programs: &Programs,
    constraints: &Constraints,
    options: &StressOptions,
    count: u64,
) -> Result<Group> {
    let problem = programs.problem;
    let of_group = problem.groups.iter().find_map(|spec| match &spec.origin {
        Origin::Generator { file, arguments, .. } => Some((file, &arguments[..])),
        _ => None,
    });
    let generator = problem.generator.as_ref().map(|file| (file, &[][..])).or(of_group);
    let draw = if programs.reference.is_some() { Domain::random } else { small_input };
    let domain = domain_of(problem, constraints)?;
    match (domain, generator) {
        (Ok(_), _) if options.all && !problem.constraints_suffice() => {
            bail!("only its generator knows {}'s inputs; leave out --all", problem.id)
        }
        (Ok(domain), _) if options.all => every_input(domain, options),
        (Ok(domain), _) if problem.generator.is_none() && problem.constraints_suffice() => {
            Ok(Group::generated(
                "random",
                Cases::Drawn { domain: Arc::new(domain), draw, seed: options.seed, count },
            ))
        }
        (_, Some((file, arguments))) if !options.all => {
            let generator = Arc::new(Generator::build(programs.environment, problem, file)?);
            let generated = Generated {
                arguments: arguments.to_vec(),
                ..Generated::new(problem, generator, options.seed, count)
            };
            Ok(Group::generated("generated", Cases::Generator(generated)))
        }
        (Err(CannotGenerate::NoGenerator), _) if !options.all => {
            bail!("a stdin/stdout problem needs a generator; pass --generator FILE")
        }
        (domain, _) => bail!("cannot make inputs: {}", domain.err().unwrap_or(CannotGenerate::NoGenerator)),
    }
}

fn every_input(domain: Domain, options: &StressOptions) -> Result<Group> {
    match domain.count(MOST_ENUMERATED) {
        Count::Exact(count) => {
            let is_whole = options.narrowing.is_empty();
            let name = if is_whole {
                "every input".to_owned()
            } else {
                format!("every input where {}", options.narrowing.join(" and "))
            };
            Ok(Group::generated(&name, Cases::All { domain: Arc::new(domain), count, is_whole }))
        }
        count => {
            let example =
                domain.suggest_where(COMFORTABLE).map_or_else(String::new, |line| format!(" \"{line}\""));
            bail!("there are {count} inputs, too many for --all; narrow them with --where{example}")
        }
    }
}
