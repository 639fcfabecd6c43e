//! Decides which groups a submit runs.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Result, bail};

use super::group::{Generated, Group, Supply};
use crate::inputs::generate::{Count, Domain, DomainError};
use crate::judging::jury::{Generator, Jury};
use crate::problems::{GroupSpec, Kind, ListedGroup, MAX_GROUP_CASES, Origin, Problem, ProgramFile};

/// A domain of at most this many inputs is run whole.
const WHOLE_DOMAIN: u64 = 10_000;
const GENERATOR_CASES: u64 = 200;

pub struct Plan {
    pub groups: Vec<Group>,
    /// Why only listed cases run, and how to fix that.
    pub listed_only: Option<String>,
}

impl Plan {
    pub fn listed(listed: Vec<ListedGroup>) -> Self {
        Self { groups: listed.into_iter().map(Group::from).collect(), listed_only: None }
    }

    /// The listed cases, then the generated groups.
    pub fn full(jury: &Jury, listed: Vec<ListedGroup>, seed: u64) -> Result<Self> {
        let mut plan = Self::listed(listed);
        let mut planner = Planner { jury, seed, generators: HashMap::new() };
        let problem = jury.problem;
        let declared: Vec<_> =
            problem.groups.iter().filter(|spec| !matches!(spec.origin, Origin::Files(_))).collect();
        let mut generated = Vec::new();
        let mut obstacle = None;
        if jury.reference.is_none() {
            obstacle = Some(Obstacle::NoReference);
        } else if declared.is_empty() {
            match Obstacle::or_domain(problem, &problem.constraints)? {
                Ok(_) if !problem.constraints_suffice() => {}
                Ok(domain) => generated = usual_groups(&Arc::new(domain), seed),
                Err(found) => obstacle = Some(found),
            }
            if let Some(file) = &problem.generator {
                let supply = planner.generated(file, GENERATOR_CASES, None, &[])?;
                generated.push(Group::new("generated", supply));
            }
        } else {
            for spec in declared {
                match planner.declared(spec)? {
                    Ok(supply) => {
                        generated.push(Group { points: spec.points, ..Group::new(&spec.name, supply) })
                    }
                    Err(found) => obstacle = Some(found),
                }
            }
        }
        plan.listed_only = obstacle.filter(|_| generated.is_empty()).map(|obstacle| obstacle.to_string());
        for mut group in generated {
            if plan.groups.iter().any(|listed| listed.name == group.name) {
                group.name.push_str(" (generated)");
            }
            plan.groups.push(group);
        }
        Ok(plan)
    }
}

/// What keeps the judge from making inputs out of the constraints.
#[derive(Debug, thiserror::Error)]
pub enum Obstacle {
    #[error("the problem has no reference to answer generated cases; add `reference` to its problem.toml")]
    NoReference,
    #[error("a stdin/stdout problem needs a `generator` in its problem.toml")]
    NoGenerator,
    #[error(
        "the statement promises {0:?}, and an input that breaks that would reject a right solution; \
         state it as a constraint or in a `validator`, then remove it from `unread`"
    )]
    Unread(String),
    #[error("{0}")]
    Unbounded(DomainError),
}

impl Obstacle {
    /// The domain of `constraints`, if it is safe to draw from. Constraints that cannot be met are an error.
    pub fn or_domain(
        problem: &Problem,
        constraints: &crate::inputs::constraint::Constraints,
    ) -> Result<Result<Domain, Self>> {
        if problem.interface == crate::model::value::Interface::Stdio {
            return Ok(Err(Self::NoGenerator));
        }
        if let Some(promise) = problem.unread.first() {
            return Ok(Err(Self::Unread(promise.clone())));
        }
        match Domain::new(constraints) {
            Ok(domain) => Ok(Ok(domain)),
            Err(error @ DomainError::Unsatisfiable { .. }) => bail!("{}: {error}", problem.spec.name),
            Err(error) => Ok(Err(Self::Unbounded(error))),
        }
    }
}

/// The groups of a problem that declares none.
pub fn usual_groups(domain: &Arc<Domain>, seed: u64) -> Vec<Group> {
    if let Count::Exact(count) = domain.count(WHOLE_DOMAIN) {
        return vec![Group::new(
            "every input",
            Supply::All { domain: domain.clone(), count, is_whole: true },
        )];
    }
    let kinds = [
        ("smallest", Kind::Smallest),
        ("edges", Kind::Edges),
        ("random", Kind::Random),
        ("largest", Kind::Largest),
    ];
    kinds.map(|(name, kind)| Group::new(name, drawn(domain.clone(), kind, kind.usual_count(), seed))).into()
}

fn drawn(domain: Arc<Domain>, kind: Kind, count: u64, seed: u64) -> Supply {
    match kind {
        Kind::Smallest => Supply::Inputs(domain.smallest(count as usize)),
        Kind::Edges => Supply::Inputs(domain.edges(count as usize)),
        Kind::Random => Supply::Drawn { domain, draw: Domain::random, seed, count },
        Kind::Largest => Supply::Drawn { domain, draw: Domain::largest, seed, count },
    }
}

struct Planner<'a> {
    jury: &'a Jury<'a>,
    /// Moves on with each group, so that no two repeat each other.
    seed: u64,
    generators: HashMap<String, Arc<Generator>>,
}

impl Planner<'_> {
    fn declared(&mut self, spec: &GroupSpec) -> Result<Result<Supply, Obstacle>> {
        let problem = self.jury.problem;
        let domain = |constraints| {
            Obstacle::or_domain(problem, constraints).map_err(|error| problem.group_error(spec, error))
        };
        self.seed = self.seed.wrapping_mul(31).wrapping_add(1);
        Ok(match &spec.origin {
            Origin::Files(_) => Ok(Supply::Inputs(Vec::new())),
            Origin::Generator { file, count, size, arguments } => {
                Ok(self.generated(file, *count, *size, arguments)?)
            }
            Origin::Drawn { constraints, kind, count } => {
                domain(constraints)?.map(|domain| drawn(Arc::new(domain), *kind, *count, self.seed))
            }
            Origin::All(constraints) => {
                match domain(constraints)?.map(|domain| (domain.count(MAX_GROUP_CASES), domain)) {
                    Ok((Count::Exact(count), domain)) => {
                        let is_whole = constraints.lines().len() == problem.constraints.lines().len();
                        Ok(Supply::All { domain: Arc::new(domain), count, is_whole })
                    }
                    Ok((count, _)) => bail!(problem.group_error(
                        spec,
                        format!("it has {count} inputs; narrow its `where`, or give a count")
                    )),
                    Err(obstacle) => Err(obstacle),
                }
            }
        })
    }

    fn generated(
        &mut self,
        file: &ProgramFile,
        count: u64,
        size: Option<u64>,
        arguments: &[String],
    ) -> Result<Supply> {
        let name = format!("{:?}", (&file.source.path, &file.source.name));
        let generator = match self.generators.get(&name) {
            Some(built) => built.clone(),
            None => Arc::new(Generator::build(self.jury.session, self.jury.problem, file)?),
        };
        self.generators.insert(name, generator.clone());
        let mut generated = Generated::new(self.jury.problem, generator, self.seed, count);
        generated.arguments = arguments.to_vec();
        if let Some(size) = size {
            generated.sizes = size.min(*generated.sizes.start())..=size;
        }
        Ok(Supply::Generator(generated))
    }
}
