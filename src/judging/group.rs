//! A group of cases, and where its inputs come from.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use serde::Serialize;

use super::found::{Found, Stage};
use super::programs::{Generator, GeneratorArguments, Programs};
use crate::inputs::Domain;
use crate::model::{Input, Rules, Value};
use crate::problems::{Case, Comparison, Earning, GroupKind, Kind, ListedGroup, Problem};
use crate::system::Key;

/// How many of a generated group's cases run where each costs a process.
pub const SAMPLE: u64 = 200;

pub struct Group {
    pub info: GroupInfo,
    pub(super) cases: Cases,
    /// Whether the spec asks for these generated cases, so that it is an error to find none.
    pub(super) is_declared: bool,
    /// Set where it is one of the groups that the judge plans unasked.
    pub(super) usual_kind: Option<Kind>,
}

/// A group apart from its cases.
#[derive(Clone, Default, Serialize)]
pub struct GroupInfo {
    /// Its place in its suite.
    pub id: usize,
    pub name: String,
    pub kind: GroupKind,
    pub points: Option<f64>,
    /// Whether a search finds its cases. It runs only if all before it passed, and counts only if it fails.
    #[serde(rename = "searched")]
    pub is_searched: bool,
    #[serde(skip)]
    pub earning: Earning,
    #[serde(skip)]
    pub comparison: Option<Arc<Comparison>>,
}

pub enum Cases {
    Listed(Vec<Case>),
    Inputs(Vec<Input>),
    /// `is_whole`: these are all the inputs that the problem has.
    All {
        domain: Arc<Domain>,
        count: u64,
        is_whole: bool,
    },
    Drawn {
        domain: Arc<Domain>,
        draw: Draw,
        seed: u64,
        count: u64,
    },
    Generator(Generated),
    /// The grader fills it in when its turn comes.
    Searched(Stage, OnceLock<Vec<Found>>),
}

/// Which inputs of a domain are drawn.
#[derive(Debug, Clone, Copy)]
pub enum Draw {
    Random,
    Largest,
    /// Random ones that a brute force is likely to answer.
    Small,
}

#[derive(Clone)]
pub struct Generated {
    pub generator: Arc<Generator>,
    pub seed: u64,
    pub count: u64,
    pub sizes: RangeInclusive<u64>,
    pub arguments: Vec<String>,
}

/// A case's place in its group, with its input where only a walk through the group can give that.
pub type Item = (u64, Option<Input>);

impl From<ListedGroup> for Group {
    fn from(listed: ListedGroup) -> Self {
        let ListedGroup { name, kind, points, earning, comparison, cases } = listed;
        Self {
            info: GroupInfo { id: 0, name, kind, points, is_searched: false, earning, comparison },
            cases: Cases::Listed(cases),
            is_declared: false,
            usual_kind: None,
        }
    }
}

impl GroupInfo {
    /// Its inputs as a solution's runner takes them.
    pub(super) fn posed(
        &self,
        programs: &Programs,
        inputs: Vec<Input>,
        answers: &[Option<Value>],
    ) -> Vec<Input> {
        let pose = |(input, answer): (_, &Option<_>)| {
            programs.posed(self.comparison.as_deref(), input, answer.as_ref())
        };
        inputs.into_iter().zip(answers).map(pose).collect()
    }

    pub(super) fn rules<'a>(&'a self, problem: &'a Problem) -> &'a Rules {
        self.comparison.as_ref().map_or(&problem.rules, |own| &own.rules)
    }
}

impl Draw {
    pub fn input(self, domain: &Domain, seed: u64, index: u64) -> Option<Input> {
        /// How far above the least the sizes and numbers of a small input go.
        const SMALL_SIZES: u64 = 14;
        match self {
            Self::Random => domain.random(seed, index),
            Self::Largest => domain.largest(seed, index),
            Self::Small => domain.small(seed, index, 2 + index % SMALL_SIZES),
        }
    }
}

impl Generated {
    pub fn new(problem: &Problem, generator: Arc<Generator>, seed: u64, count: u64) -> Self {
        let sizes = Domain::new(&problem.constraints).map_or(1..=100, |domain| domain.sizes());
        Self { generator, seed, count, sizes, arguments: Vec::new() }
    }

    pub fn arguments_for(&self, index: u64) -> GeneratorArguments<'_> {
        // Small enough for C's `atoi`, and 1, 2, 3 for the first group.
        let seed = self.seed.wrapping_mul(1_000_003).wrapping_add(index + 1) & 0x7fff_ffff;
        // Sizes rise through each run of 50: mostly small, and the last at the limit.
        let steps = self.count.min(50);
        let share = if steps == 1 { 1.0 } else { (index % steps) as f64 / (steps - 1) as f64 };
        // A generator takes its size as an `int`.
        let [least, most] = [self.sizes.start(), self.sizes.end()].map(|&size| size.min(i32::MAX as u64));
        let squared = share * share;
        let gentle = (12.0 * share) as u64;
        let steep =
            ((most - least) as f64 * squared * squared * squared * squared * squared * squared) as u64;
        GeneratorArguments { seed, size: (least + gentle.max(steep)).min(most), words: &self.arguments }
    }
}

impl Group {
    pub(super) fn generated(name: &str, cases: Cases) -> Self {
        Self {
            info: GroupInfo { name: name.to_owned(), ..GroupInfo::default() },
            cases,
            is_declared: false,
            usual_kind: None,
        }
    }

    pub fn count(&self) -> u64 {
        match &self.cases {
            Cases::Listed(cases) => cases.len() as u64,
            Cases::Inputs(inputs) => inputs.len() as u64,
            Cases::Searched(..) => self.found().len() as u64,
            Cases::All { count, .. }
            | Cases::Drawn { count, .. }
            | Cases::Generator(Generated { count, .. }) => *count,
        }
    }

    pub fn is_listed(&self) -> bool {
        matches!(self.cases, Cases::Listed(_))
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        if let Cases::Searched(stage, _) = self.cases { Some(stage) } else { None }
    }

    pub(super) fn found(&self) -> &[Found] {
        if let Cases::Searched(_, cases) = &self.cases { cases.get().map_or(&[], Vec::as_slice) } else { &[] }
    }

    pub fn case(&self, index: u64) -> Option<&Case> {
        match &self.cases {
            Cases::Listed(cases) => cases.get(index as usize),
            _ => None,
        }
    }

    pub fn has_written_answer(&self, index: u64) -> Result<bool> {
        Ok(self.case(index).map(Case::load).transpose()?.is_some_and(|case| case.expected.is_some()))
    }

    pub fn label(&self, index: u64) -> Option<String> {
        self.case(index)?.label()
    }

    pub fn items(&self) -> Box<dyn Iterator<Item = Item> + Send + '_> {
        match &self.cases {
            Cases::All { domain, .. } => Box::new((0..).zip(domain.enumerate().map(Some))),
            _ => Box::new((0..self.count()).map(|index| (index, None))),
        }
    }
}

/// The cases that run of a group of `count` where each costs a process: the same ones everywhere.
pub fn sample(count: u64) -> BTreeSet<u64> {
    if count <= SAMPLE {
        return (0..count).collect();
    }
    let mut chosen = BTreeSet::from([0, count - 1]);
    let mut key = Key::new("sample");
    while (chosen.len() as u64) < SAMPLE {
        key = key.with([]);
        chosen.insert(u64::from(key.short()) % count);
    }
    chosen
}
