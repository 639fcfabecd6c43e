//! Decides which groups a submit runs.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Result, bail};

use super::group::{Cases, Draw, Generated, Group};
use super::memo;
use super::programs::{Generator, Programs};
use super::search::Search;
use crate::inputs::Constraints;
use crate::inputs::generate::{Count, Domain, DomainError};
use crate::model::Interface;
use crate::problems::{GroupSpec, Kind, ListedGroup, MAX_GROUP_CASES, Origin, Problem, ProgramFile};
use crate::system::Cache;

/// A domain of at most this many inputs is run whole.
const WHOLE_DOMAIN: u64 = 10_000;
const GENERATOR_CASES: u64 = 200;
const SMALL_CASES: u64 = 2000;

pub struct Suite {
    pub groups: Vec<Group>,
    /// Why only listed cases run, and how to fix that.
    pub listed_only: Option<String>,
    /// What finds the cases of the last groups, if they are searched ones.
    pub search: Option<Search>,
}

impl Suite {
    pub fn listed(listed: Vec<ListedGroup>) -> Self {
        Self::new(listed, Vec::new(), None)
    }

    /// The listed cases, then the generated groups.
    pub fn full(programs: &Programs, listed: Vec<ListedGroup>, seed: u64) -> Result<Self> {
        let (problem, mut planner) =
            (programs.problem, Planner { programs, seed, generators: HashMap::new() });
        let declared: Vec<_> =
            problem.groups.iter().filter(|spec| !matches!(spec.origin, Origin::Files(_))).collect();
        let (mut generated, mut obstacle) = (Vec::new(), None);
        if !declared.is_empty() {
            let planned = declared.iter().map(|spec| planner.declared(spec)).collect::<Result<Vec<_>>>()?;
            // A problem that is still being written may be tried, as long as no score pretends to cover it.
            let is_draft = declared.iter().all(|spec| spec.points.is_none())
                && planned.iter().all(|it| matches!(it, Err(CannotGenerate::Unread(_))));
            for (spec, planned) in declared.into_iter().zip(planned) {
                match planned {
                    Ok(group) => generated.push(group),
                    Err(found) if is_draft => obstacle = Some(found),
                    Err(found) => {
                        bail!(problem.group_error(spec, format!("its cases cannot be made: {found}")))
                    }
                }
            }
        } else {
            match domain_of(problem, problem.bounds())? {
                Ok(_) if !problem.constraints_suffice() => {}
                Ok(domain) => generated = usual_groups(programs, domain, seed, programs.has_only_brute())?,
                Err(found) => obstacle = Some(found),
            }
            if let Some(file) = &problem.generator {
                generated.push(Group::generated(
                    "generated",
                    planner.generated(file, GENERATOR_CASES, None, &[])?,
                ));
            }
        }
        let listed_only = obstacle.filter(|_| generated.is_empty()).map(|obstacle| obstacle.to_string());
        Ok(Self::new(listed, generated, listed_only))
    }

    /// Adds the searched groups, where inputs can be made and not all of them run. `source` is the solution's text.
    pub fn with_searches(mut self, programs: &Programs, source: &str, seed: u64) -> Result<Self> {
        let problem = programs.problem;
        let is_whole = |group: &Group| matches!(group.cases, Cases::All { is_whole: true, .. });
        // Where each declared group narrows the constraints, their `where` may hold a rule that all inputs keep.
        let mut drawn = problem.groups.iter().filter_map(|spec| match &spec.origin {
            Origin::All(constraints) | Origin::Drawn { constraints, .. } => Some(constraints),
            _ => None,
        });
        let is_narrowed = drawn.clone().next().is_some()
            && drawn.all(|own| own.lines().len() > problem.bounds().lines().len());
        // A search learns from answers, and an interactor gives none.
        if problem.searches
            && problem.interactor.is_none()
            && !is_narrowed
            && problem.constraints_suffice()
            && self.groups.iter().any(|group| !group.is_listed())
            && !self.groups.iter().any(is_whole)
            && let Ok(Ok(domain)) = domain_of(problem, problem.bounds())
        {
            self.search = Some(Search::new(programs, Arc::new(domain), source, seed)?);
            self.groups.extend(Search::groups(self.groups.len()));
        }
        Ok(self)
    }

    fn new(listed: Vec<ListedGroup>, generated: Vec<Group>, listed_only: Option<String>) -> Self {
        let mut groups: Vec<Group> = Vec::new();
        for mut group in listed.into_iter().map(Group::from).chain(generated) {
            if groups.iter().any(|earlier| earlier.info.name == group.info.name) {
                group.info.name.push_str(" (generated)");
            }
            group.info.id = groups.len();
            groups.push(group);
        }
        Self { groups, listed_only, search: None }
    }
}

/// What keeps the judge from making inputs out of the constraints.
#[derive(Debug, thiserror::Error)]
pub enum CannotGenerate {
    #[error("the problem has no reference to answer generated cases; attach one with `judge reference`")]
    NoReference,
    #[error("a stdin/stdout problem needs a `generator` in its problem.toml, or its `input` laid out there")]
    NoGenerator,
    #[error(
        "the statement promises {0:?}, and an input that breaks that would reject a right solution; \
         settle it with `judge unread`"
    )]
    Unread(String),
    #[error("only a solution can tell which inputs meet `{0}`; attach one with `judge reference`")]
    Unvetted(String),
    #[error(
        "only a solution in Python can tell which inputs meet `{0}`, since other languages overflow unseen; \
         attach one with `judge reference`, with or without --brute"
    )]
    MayOverflow(String),
    #[error("{0}")]
    Unbounded(DomainError),
}

/// The domain of `constraints`, if it is safe to draw from. Constraints that cannot be met are an error.
pub fn domain_of(problem: &Problem, constraints: &Constraints) -> Result<Result<Domain, CannotGenerate>> {
    if *constraints.interface() == Interface::Stdio {
        return Ok(Err(CannotGenerate::NoGenerator));
    }
    check_format(problem)?;
    if let Some(promise) = problem.unread.first() {
        return Ok(Err(CannotGenerate::Unread(promise.clone())));
    }
    match Domain::new(constraints) {
        Ok(domain) => Ok(unvetted(problem, constraints).map_or(Ok(domain), Err)),
        Err(error @ DomainError::Unsatisfiable { .. }) => bail!("{}: {error}", problem.spec.name),
        Err(error) => Ok(Err(CannotGenerate::Unbounded(error))),
    }
}

fn unvetted(problem: &Problem, constraints: &Constraints) -> Option<CannotGenerate> {
    let line = constraints.line_on_answer().filter(|_| problem.vetter().is_none())?;
    Some(match constraints.line_bounding_answer() {
        Some(line) => CannotGenerate::MayOverflow(line.to_owned()),
        None => CannotGenerate::Unvetted(line.to_owned()),
    })
}

/// Inputs in a wrong layout would reject a right solution, so the examples must be in the one that the spec gives.
fn check_format(problem: &Problem) -> Result<()> {
    if problem.format.as_ref().is_some_and(|(format, _)| !format.has_literal()) {
        for case in problem.examples()?.cases {
            if problem.values_of(case.load()?.input).is_none() {
                return Err(case
                    .input_error("its lines are not those of `input` in problem.toml; correct one of them"));
            }
        }
    }
    Ok(())
}

/// The groups of a problem that declares none. `with_small` adds many that a brute force can answer.
pub fn usual_groups(programs: &Programs, domain: Domain, seed: u64, with_small: bool) -> Result<Vec<Group>> {
    let (cache, domain) = (&programs.environment.builder.cache, Arc::new(domain));
    if let Count::Exact(count) = memo::count(cache, &domain, WHOLE_DOMAIN)? {
        return Ok(vec![Group::generated("every input", Cases::All { domain, count, is_whole: true })]);
    }
    let kinds = [
        ("smallest", Kind::Smallest),
        ("edges", Kind::Edges),
        ("random", Kind::Random),
        ("largest", Kind::Largest),
    ];
    let mut groups = Vec::new();
    for (name, kind) in kinds {
        let cases = drawn(cache, domain.clone(), kind, kind.usual_count(), seed)?;
        groups.push(Group { usual_kind: Some(kind), ..Group::generated(name, cases) });
    }
    if with_small {
        let cases = Cases::Drawn { domain, draw: Draw::Small, seed, count: SMALL_CASES };
        groups.insert(1, Group::generated("small", cases));
    }
    Ok(groups)
}

fn drawn(cache: &Cache, domain: Arc<Domain>, kind: Kind, count: u64, seed: u64) -> Result<Cases> {
    let list = match kind {
        Kind::Smallest => Domain::smallest,
        Kind::Edges => Domain::edges,
        Kind::Random => return Ok(Cases::Drawn { domain, draw: Draw::Random, seed, count }),
        Kind::Largest => return Ok(Cases::Drawn { domain, draw: Draw::Largest, seed, count }),
    };
    let key = memo::key_of(&domain).with(format!("{kind:?} {count}"));
    memo::inputs(cache, key, || list(&domain, count as usize)).map(Cases::Inputs)
}

struct Planner<'a> {
    programs: &'a Programs<'a>,
    /// Moves on with each group, so that no two repeat each other.
    seed: u64,
    generators: HashMap<String, Arc<Generator>>,
}

impl Planner<'_> {
    fn declared(&mut self, spec: &GroupSpec) -> Result<Result<Group, CannotGenerate>> {
        let (problem, cache) = (self.programs.problem, &self.programs.environment.builder.cache);
        let domain =
            |constraints| domain_of(problem, constraints).map_err(|error| problem.group_error(spec, error));
        self.seed = self.seed.wrapping_mul(31).wrapping_add(1);
        let cases = match &spec.origin {
            // Points for answers that nothing checks would be a false score.
            _ if !self.programs.can_judge() && spec.points.is_some() => Err(CannotGenerate::NoReference),
            Origin::Files(_) => bail!("`{}` is a group of listed cases", spec.name),
            Origin::Generator { file, count, size, arguments } => {
                Ok(self.generated(file, *count, *size, arguments)?)
            }
            Origin::Drawn { constraints, kind, count } => match domain(constraints)? {
                Ok(domain) => Ok(drawn(cache, Arc::new(domain), *kind, *count, self.seed)?),
                Err(obstacle) => Err(obstacle),
            },
            Origin::All(constraints) => match domain(constraints)? {
                Ok(domain) => {
                    let count = memo::count(cache, &domain, MAX_GROUP_CASES)?;
                    let Count::Exact(count) = count else {
                        let message = format!("it has {count} inputs; narrow its `where`, or give a count");
                        bail!(problem.group_error(spec, message));
                    };
                    let is_whole = constraints.lines().len() == problem.bounds().lines().len();
                    Ok(Cases::All { domain: Arc::new(domain), count, is_whole })
                }
                Err(obstacle) => Err(obstacle),
            },
        };
        Ok(cases.map(|cases| {
            let mut group = Group::generated(&spec.name, cases);
            (group.info.points, group.info.comparison) = (spec.points, spec.comparison.clone());
            group.info.earning = spec.earning.clone();
            group.is_declared = true;
            group
        }))
    }

    fn generated(
        &mut self,
        file: &ProgramFile,
        count: u64,
        size: Option<u64>,
        arguments: &[String],
    ) -> Result<Cases> {
        let name = format!("{:?}", (&file.source.path, &file.source.name));
        let generator = match self.generators.get(&name) {
            Some(built) => built.clone(),
            None => Arc::new(Generator::build(self.programs.environment, self.programs.problem, file)?),
        };
        self.generators.insert(name, generator.clone());
        let mut generated = Generated::new(self.programs.problem, generator, self.seed, count);
        generated.arguments = arguments.to_vec();
        if let Some(size) = size {
            generated.sizes = size.min(*generated.sizes.start())..=size;
        }
        Ok(Cases::Generator(generated))
    }
}
