//! Hunts for a failing input: in a stream of generated ones, and then in round after round of searches.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};

use super::failure::Failure;
use super::grade::{Event, Grader, Grading, GroupResult, Status, Warning};
use super::group::{Cases, Draw, Generated, Group, GroupInfo};
use super::memo;
use super::policy::{Policy, Repetition};
use super::programs::{Generator, Programs};
use super::search::Search;
use super::suite::{CannotGenerate, domain_of};
use crate::inputs::Constraints;
use crate::inputs::generate::{Count, Domain};
use crate::problems::{Origin, Problem};

/// With neither a count nor a time, the hunt ends at the first of these.
const USUAL_COUNT: u64 = 100_000;
const USUAL_TIME: Duration = Duration::from_secs(10);
const MOST_CACHED: u64 = 2_000_000;
/// Fewer inputs than this are all drawn at random.
const LEAST_SEARCHED: u64 = 4000;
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

/// `source` is the text of the solution.
pub fn stress(grader: &Grader, options: &StressOptions, source: &str) -> Result<Grading> {
    let Grader { programs, runner, listener, .. } = grader;
    let problem = programs.problem;
    let id = &problem.id;
    ensure!(
        programs.can_judge(),
        "{id} has no reference to compare with; pass --against FILE, or use `judge reference`"
    );
    let constraints = narrowed(problem, &options.narrowing)?;
    let is_unbounded = options.all || options.count.is_some() || options.time.is_some();
    let count = options.count.unwrap_or(if is_unbounded { u64::MAX } else { USUAL_COUNT });
    let mut group = group(programs, &constraints, options, count)?;
    let (time, started) = (options.time.or((!is_unbounded).then_some(USUAL_TIME)), Instant::now());
    let mut search = None;
    if let Cases::Drawn { domain, count: drawn @ LEAST_SEARCHED.., .. } = &mut group.cases
        && problem.interactor.is_none()
    {
        let search = search.insert(Search::new(programs, domain.clone(), source, options.seed)?);
        search.deadline = time.map(|time| started + time);
        if count < u64::MAX {
            // A searched input costs far more than a drawn one, so a large count stays mostly random.
            search.cases_left = (count / 2).min(USUAL_COUNT / 2 + count / 100);
            *drawn -= search.cases_left;
        }
    }
    // Every input is the same list each time, and a user who has fixed a bug runs it again.
    let is_cached = options.all && time.is_none() && group.count() <= MOST_CACHED;
    let policy = Policy {
        repetition: if is_cached { Repetition::CachedHunt } else { Repetition::Hunt },
        stop_at_first_failure: true,
        deadline: time.map(|time| started + time / if search.is_some() { 3 } else { 1 }),
        within: (!options.narrowing.is_empty() && matches!(group.cases, Cases::Generator(_)))
            .then_some(&constraints),
        ..Policy::new(programs.environment.jobs)
    };
    let info = GroupInfo { id: 1, name: "searched".to_owned(), is_searched: true, ..GroupInfo::default() };
    let searched = search.is_some().then(|| GroupResult { info, ..GroupResult::default() });
    let tell = |mut event| {
        if let Event::Planned(groups) = &mut event {
            groups.extend(searched.clone());
        }
        listener(event)
    };
    let mut grader = Grader {
        policy,
        shrink_within: Some(&constraints),
        listener: &tell,
        ..Grader::new(programs, runner)
    };
    let grading = grader.grade(&[group])?;
    let is_stuck = grading.warnings.iter().any(|it| matches!(it, Warning::Stuck(_)));
    match search.zip(searched.clone()).filter(|_| grading.failure.is_none() && !is_stuck) {
        Some((search, result)) => search_in_rounds(&grader, search, result, grading),
        None => Ok(grading),
    }
}

/// Runs the searches with one seed after another, and adds them to `grading` as one group.
fn search_in_rounds(
    first: &Grader,
    mut search: Search,
    mut all: GroupResult,
    mut grading: Grading,
) -> Result<Grading> {
    /// A small domain runs out of new inputs, and a slow reference out of time for any.
    const MOST_EMPTY_ROUNDS: u32 = 2;
    let (mut runner, mut empty_rounds) = (first.runner.clone(), 0);
    while grading.failure.is_none() && !search.is_over() && empty_rounds < MOST_EMPTY_ROUNDS {
        search.next_round()?;
        let tell = |event| match event {
            Event::GroupDone(_) | Event::Searching => {
                (first.listener)(Event::Progress { group: all.info.id, done: all.total, total: None })
            }
            Event::Shrinking => (first.listener)(event),
            _ => {}
        };
        let policy = Policy { deadline: search.deadline, ..first.policy.clone() };
        let mut grader = Grader { runner, policy, listener: &tell, ..first.clone() };
        let round = grader.grade_searching(&Search::groups(0), Some(&mut search))?;
        runner = grader.runner;
        empty_rounds += u32::from(round.groups.is_empty());
        round.groups.iter().for_each(|group| all.absorb(group));
        grading.failure = round.failure.map(|failure| Failure { group: all.info.clone(), ..failure });
        let known: Vec<_> = grading.warnings.iter().map(Warning::to_string).collect();
        grading.warnings.extend(round.warnings.into_iter().filter(|new| !known.contains(&new.to_string())));
    }
    if all.status != Status::Skipped {
        (first.listener)(Event::GroupDone(all.clone()));
        grading.groups.push(all);
    }
    grading.warnings.retain(|it| grading.failure.is_none() || !matches!(it, Warning::Growth(_)));
    Ok(grading)
}

fn narrowed(problem: &Problem, narrowing: &[String]) -> Result<Constraints> {
    let lines: Vec<_> = narrowing.iter().map(String::as_str).collect();
    problem.bounds().with(&lines).map_err(|error| {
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
    let draw = if programs.has_only_brute() { Draw::Small } else { Draw::Random };
    let domain = domain_of(problem, constraints)?;
    match (domain, generator) {
        (Ok(_), _) if options.all && !problem.constraints_suffice() => {
            bail!("only its generator knows {}'s inputs; leave out --all", problem.id)
        }
        (Ok(domain), _) if options.all => every_input(programs, domain, options),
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
            bail!(
                "a stdin/stdout problem needs a generator; pass --generator FILE, or lay out its `input` in problem.toml"
            )
        }
        (domain, _) => bail!("cannot make inputs: {}", domain.err().unwrap_or(CannotGenerate::NoGenerator)),
    }
}

fn every_input(programs: &Programs, domain: Domain, options: &StressOptions) -> Result<Group> {
    match memo::count(&programs.environment.builder.cache, &domain, MOST_ENUMERATED)? {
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
