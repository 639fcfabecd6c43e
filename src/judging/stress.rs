//! Hunts for a failing input in a stream of generated ones.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};

use crate::inputs::constraint::Constraints;
use crate::inputs::generate::{Count, Domain};
use crate::judging::grade::{Generated, Grader, Grading, Group, Observer, Obstacle, Policy, Supply};
use crate::judging::jury::{Generator, Jury, Runner};
use crate::problems::{Origin, Problem};

/// With neither a count nor a time, the hunt ends at the first of these.
const USUAL_COUNT: u64 = 100_000;
const USUAL_TIME: Duration = Duration::from_secs(10);
/// `--all` refuses more than this.
const MOST_ENUMERATED: u64 = 100_000_000;
/// What a suggested `--where` narrows to.
const COMFORTABLE: u64 = 1_000_000;

#[derive(Debug, Clone, Default)]
pub struct Hunt {
    pub count: Option<u64>,
    pub time: Option<Duration>,
    pub all: bool,
    /// More constraints.
    pub narrowing: Vec<String>,
    pub seed: u64,
}

pub fn stress(jury: &Jury, runner: &Runner, hunt: &Hunt, observer: Observer) -> Result<Grading> {
    let problem = jury.problem;
    ensure!(jury.reference.is_some(), "{} has no reference to compare with; pass --against FILE", problem.id);
    let constraints = narrowed(problem, &hunt.narrowing)?;
    let is_unbounded = hunt.all || hunt.count.is_some() || hunt.time.is_some();
    let count = hunt.count.unwrap_or(if is_unbounded { u64::MAX } else { USUAL_COUNT });
    let group = group(jury, &constraints, hunt, count)?;
    let time = hunt.time.or((!is_unbounded).then_some(USUAL_TIME));
    let policy = Policy {
        repeatable: false,
        stop_at_first_miss: true,
        deadline: time.map(|time| Instant::now() + time),
        within: (!hunt.narrowing.is_empty() && matches!(group.supply, Supply::Generator(_)))
            .then_some(&constraints),
        ..Policy::new(jury.session.jobs)
    };
    Grader { policy, shrink_within: Some(&constraints), observer, ..Grader::new(jury, runner) }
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

fn group(jury: &Jury, constraints: &Constraints, hunt: &Hunt, count: u64) -> Result<Group> {
    let problem = jury.problem;
    let of_group = problem.groups.iter().find_map(|spec| match &spec.origin {
        Origin::Generator { file, arguments, .. } => Some((file, &arguments[..])),
        _ => None,
    });
    let generator = problem.generator.as_ref().map(|file| (file, &[][..])).or(of_group);
    let domain = Obstacle::or_domain(problem, constraints)?;
    match (domain, generator) {
        (Ok(_), _) if hunt.all && !problem.constraints_suffice() => {
            bail!("only its generator knows {}'s inputs; leave out --all", problem.id)
        }
        (Ok(domain), _) if hunt.all => every_input(domain, hunt),
        (Ok(domain), _) if problem.generator.is_none() && problem.constraints_suffice() => Ok(Group::new(
            "random",
            Supply::Drawn { domain: Arc::new(domain), draw: Domain::random, seed: hunt.seed, count },
        )),
        (_, Some((file, arguments))) if !hunt.all => {
            let generator = Arc::new(Generator::build(jury.session, problem, file)?);
            let generated = Generated {
                arguments: arguments.to_vec(),
                ..Generated::new(problem, generator, hunt.seed, count)
            };
            Ok(Group::new("generated", Supply::Generator(generated)))
        }
        (Err(Obstacle::NoGenerator), _) if !hunt.all => {
            bail!("a stdin/stdout problem needs a generator; pass --generator FILE")
        }
        (domain, _) => bail!("cannot make inputs: {}", domain.err().unwrap_or(Obstacle::NoGenerator)),
    }
}

fn every_input(domain: Domain, hunt: &Hunt) -> Result<Group> {
    match domain.count(MOST_ENUMERATED) {
        Count::Exact(count) => {
            let is_whole = hunt.narrowing.is_empty();
            let name = if is_whole {
                "every input".to_owned()
            } else {
                format!("every input where {}", hunt.narrowing.join(" and "))
            };
            Ok(Group::new(&name, Supply::All { domain: Arc::new(domain), count, is_whole }))
        }
        count => {
            let example =
                domain.suggest_where(COMFORTABLE).map_or_else(String::new, |line| format!(" \"{line}\""));
            bail!("there are {count} inputs, too many for --all; narrow them with --where{example}")
        }
    }
}
