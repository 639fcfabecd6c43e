//! Searches for the cases that blind drawing misses. `docs/hidden-cases.md` describes the stages.
//!
//! The first three ask only the problem's own programs, so they repeat and are cached. The last times the solution,
//! and is cached for that file alone.

mod archive;
mod effort;
mod evolve;
mod oracle;
mod slow;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::found::{Found, Stage};
use super::group::{Cases, Group};
use super::programs::{Programs, TIME_MARGIN};
use super::tally::Tally;
use crate::execution::Runner;
use crate::inputs::Domain;
use crate::inputs::generate::{NO_CAP, Random};
use crate::inputs::mutate::{Recipe, mentioned};
use crate::model::{Input, weight};
use crate::problems::Origin;
use crate::system::Key;
use archive::Archive;
pub(super) use effort::Costs;
use effort::{Effort, Work, falling_caps};
use evolve::{Candidate, Evolution, Propose};
use oracle::Oracle;
use slow::{Catch, Hunt, Zeal};

/// The caps of small inputs. Those that are repeated are the likelier.
const SMALL_CAPS: [u64; 16] = [3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 10, 12, 16, 24, 40, 100];
const SMALL_STEPS: f64 = 3e4;
const SMALL_VOLUME: u64 = 400;
const MIDDLING_STEPS: f64 = 3e5;
const MIDDLING_CAP: u64 = 1200;
/// How many of the small cases are grown, and carried into the next round of a stress.
const RARE: usize = 60;
const MOST_EXAMPLES: usize = 20;

pub struct Search {
    domain: Arc<Domain>,
    costs: Costs,
    /// The numbers that the statement and the reference mention, and those that only the solution does.
    mentioned: Vec<i64>,
    own_numbers: Vec<i64>,
    source: String,
    examples: Vec<Arc<Input>>,
    seed: u64,
    /// Names all that the cached stages depend on. None in a stress, whose cases do not repeat.
    key: Option<Key>,
    /// What the groups before have done, if the searches may add only a share to it.
    share_of: Option<Work>,
    /// How many of the largest inputs a stage may have, where the reference is slow.
    pub(super) large_cases: Option<usize>,
    started: Instant,
    pub deadline: Option<Instant>,
    /// How many more cases it may give.
    pub cases_left: u64,
    varied: Vec<Found>,
    structured: Vec<Found>,
    /// The solution's time on each of those.
    times: Vec<(u64, Duration)>,
    /// What to tell a solution that passes.
    pub warning: Option<String>,
}

impl Search {
    /// `source` is the text of the solution.
    pub fn new(programs: &Programs, domain: Arc<Domain>, source: &str, seed: u64) -> Result<Self> {
        let problem = programs.problem;
        let authority = problem.reference.as_ref().or(problem.brute.as_ref().map(|brute| &brute.file));
        let texts = [&problem.statement()?.unwrap_or_default(), &problem.bounds().lines().join("\n")];
        let known = mentioned(&format!(
            "{}\n{}\n{}",
            texts[0],
            texts[1],
            authority.map_or("", |file| &file.source.text)
        ));
        let own_numbers = mentioned(source).into_iter().filter(|number| !known.contains(number)).collect();
        let mut examples = Vec::new();
        for case in problem.examples()?.cases.iter().take(MOST_EXAMPLES) {
            examples.extend(
                problem
                    .values_of(case.load()?.input)
                    .filter(|it| weight(it) as u64 <= SMALL_VOLUME)
                    .map(Arc::new),
            );
        }
        let declares_groups = problem.groups.iter().any(|spec| !matches!(spec.origin, Origin::Files(_)));
        Ok(Self {
            key: Some(programs.key().with(format!("{seed} {known:?} {examples:?}"))),
            costs: Costs::new(&domain),
            domain,
            mentioned: known,
            own_numbers,
            source: source.to_owned(),
            examples,
            seed,
            share_of: declares_groups.then(Work::default),
            large_cases: None,
            started: Instant::now(),
            deadline: None,
            cases_left: u64::MAX,
            varied: Vec::new(),
            structured: Vec::new(),
            times: Vec::new(),
            warning: None,
        })
    }

    /// A group for each stage, still without its cases.
    pub fn groups(first_id: usize) -> Vec<Group> {
        let group = |(id, stage): (usize, Stage)| {
            let mut group = Group::generated(stage.name(), Cases::Searched(stage, OnceLock::new()));
            (group.info.id, group.info.is_searched) = (id, true);
            group
        };
        (first_id..).zip(Stage::ALL).map(group).collect()
    }

    /// Starts anew at full effort with another seed, and goes on from the rare inputs of the last round.
    pub fn next_round(&mut self) -> Result<()> {
        self.examples.truncate(MOST_EXAMPLES);
        self.examples.extend(self.rare()?);
        (self.key, self.share_of, self.started) = (None, None, Instant::now());
        self.seed = Random::new(self.seed, 1).bits();
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.cases_left == 0 || self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    /// Takes note of a group that has run.
    pub(super) fn learn(&mut self, group: &Group, tally: &Tally) {
        match (group.stage(), &mut self.share_of) {
            (Some(Stage::Structured), _) => self.times.clone_from(&tally.times),
            (None, Some(work)) if !group.is_listed() => {
                (work.cases, work.weight) = (work.cases + tally.ran, work.weight + tally.weight)
            }
            _ => {}
        }
    }

    /// The cases of a stage. The stages before it have run.
    pub(super) fn cases(&mut self, stage: Stage, programs: &Programs, runner: &Runner) -> Result<Vec<Found>> {
        let is_slow_to_ask = programs.authority().is_some_and(|it| it.runner.costs_a_process());
        let effort = Effort::of(stage, self.share_of).by_process(is_slow_to_ask, runner.costs_a_process());
        let effort = self.large_cases.map_or(effort, |count| effort.with_large_cases(stage, count));
        let mut cases = match stage {
            _ if self.is_over() => Vec::new(),
            Stage::Varied => {
                self.varied = self.varied(programs, effort)?;
                [self.varied.clone(), self.with_own_numbers(programs, effort)?].concat()
            }
            Stage::Structured => {
                self.structured = self.structured(programs, effort)?;
                self.structured.clone()
            }
            Stage::Extreme => self.extreme(programs, effort)?,
            Stage::Slowest => return self.slowest(programs, runner),
        };
        cases.truncate(self.cases_left.try_into().unwrap_or(usize::MAX));
        self.cases_left -= cases.len() as u64;
        Ok(cases)
    }

    fn varied(&self, programs: &Programs, effort: Effort) -> Result<Vec<Found>> {
        let caps = OnceLock::new();
        let propose = |at: usize, archive: &Archive, random: &mut Random| {
            let cap = random.choose(caps.get_or_init(|| self.small_caps()));
            Some(match (self.examples.get(at / 8), archive.pick(random).filter(|_| !random.one_in(3))) {
                (Some(example), _) => {
                    let cap = cap.max(self.domain.size(example)).max(weight(example).min(40) as u64);
                    Candidate::new(Recipe::given(example.clone()).mutated(random), cap)
                }
                (_, Some(parent)) if cap > parent.cap && random.one_in(5) => {
                    Candidate::new(Recipe::grown(parent.input.clone(), random), cap)
                }
                (_, Some(parent)) if random.one_in(4) => Candidate::of(parent, parent.recipe.mutated(random)),
                (_, Some(parent)) => {
                    // A larger cap leaves room for an edit that lengthens.
                    let child = Candidate::of(parent, Recipe::given(parent.input.clone()).mutated(random));
                    Candidate { cap: child.cap.max(cap), ..child }
                }
                _ => Candidate::new(Recipe::new(random), cap),
            })
        };
        self.evolve(programs, (Stage::Varied, &self.mentioned), effort, &propose)
    }

    /// A few more small inputs, around the numbers that only the solution mentions.
    fn with_own_numbers(&self, programs: &Programs, effort: Effort) -> Result<Vec<Found>> {
        if self.own_numbers.is_empty() {
            return Ok(Vec::new());
        }
        let cases = (effort.cases / 8).min(40 * self.own_numbers.len());
        let effort = Effort {
            tries: cases.min(effort.tries),
            steps: effort.steps / 4.0,
            cases,
            weight: effort.weight / 2,
        };
        let caps = OnceLock::new();
        let propose = |_, _: &Archive, random: &mut Random| {
            // A number may be a length, so some caps leave room for it.
            let (small, own) =
                (random.choose(caps.get_or_init(|| self.small_caps())), random.choose(&self.own_numbers));
            let cap = if random.one_in(5) && own < 10_000 { own as u64 + 2 } else { small };
            let rare = self.varied.get(random.index(2 * RARE)).and_then(|found| found.case().ok());
            let recipe = match rare.filter(|_| random.one_in(2)) {
                Some((input, _)) => Recipe::grown(input.into(), random),
                None => Recipe::new(random),
            };
            Some(Candidate::new(recipe.mentioning(random), cap))
        };
        self.evolve(programs, (Stage::Varied, &self.own_numbers), effort, &propose)
    }

    fn structured(&self, programs: &Programs, effort: Effort) -> Result<Vec<Found>> {
        let (starts, cap) = (OnceLock::new(), self.middling_cap());
        let propose = |_, archive: &Archive, random: &mut Random| {
            let starts =
                starts.get_or_init(|| [self.examples.clone(), self.rare().unwrap_or_default()].concat());
            Some(match (random.index(8), starts.get(random.index(starts.len())), archive.pick(random)) {
                (0, Some(start), _) => Candidate::new(Recipe::grown(start.clone(), random), cap),
                (1 | 2, _, Some(parent)) => Candidate::of(parent, parent.recipe.mutated(random)),
                _ => Candidate::new(Recipe::new(random), cap),
            })
        };
        self.evolve(programs, (Stage::Structured, &self.mentioned), effort, &propose)
    }

    fn extreme(&self, programs: &Programs, effort: Effort) -> Result<Vec<Found>> {
        let fits = |cap: &u64| self.domain.is_numeric() || self.domain.volume(*cap) <= effort.weight as u64;
        let cap = std::iter::once(NO_CAP).chain(falling_caps(*self.domain.sizes().end())).find(fits);
        let propose = |at: usize, _: &Archive, _: &mut Random| {
            Some(Candidate::new(self.structured.get(at)?.recipe()?, cap?))
        };
        self.evolve(programs, (Stage::Extreme, &self.mentioned), effort, &propose)
    }

    /// What it finds is kept for this very file, so that a second submit meets the same input and need not look again.
    fn slowest(&mut self, programs: &Programs, runner: &Runner) -> Result<Vec<Found>> {
        let builder = &programs.environment.builder;
        let key =
            self.key.map(|key| key.with(&self.source).with(format!("{:?}", (&runner.entry, runner.limits))));
        let catch = match key.and_then(|key| Catch::unpack(&builder.cache.note(key)?)) {
            Some(known) => known,
            None => {
                let catch = self.hunt(programs, runner)?;
                builder.cancel.check()?;
                key.inspect(|&key| builder.cache.keep_note(key, &catch.pack()));
                catch
            }
        };
        self.warning = self.warning.take().or(catch.warning);
        Ok(catch.cases)
    }

    fn hunt(&mut self, programs: &Programs, runner: &Runner) -> Result<Catch> {
        let time =
            (self.started.elapsed() / 3).clamp(Duration::from_millis(300), Duration::from_millis(1500));
        self.times.sort_by_key(|&(_, time)| Reverse(time));
        let known = self.times.iter().filter_map(|&(index, _)| self.structured.get(index as usize)?.recipe());
        let (domain, mentioned, cap) = (&*self.domain, &self.mentioned[..], self.middling_cap());
        let oracle = Oracle::new(programs, TIME_MARGIN, guard(Stage::Slowest), None);
        let zeal = match (self.large_cases, self.share_of) {
            (Some(_), _) => Zeal::NearLimit,
            (_, Some(_)) => Zeal::Suspicious,
            _ => Zeal::Always,
        };
        Hunt { domain, mentioned, programs, runner, oracle, cap, time, zeal, seed: self.seed }.run(known)
    }

    /// Runs a search, unless the cache has what it found.
    fn evolve(
        &self,
        programs: &Programs,
        (stage, mentioned): (Stage, &[i64]),
        effort: Effort,
        propose: Propose,
    ) -> Result<Vec<Found>> {
        let builder = &programs.environment.builder;
        let key = self.key.map(|key| key.with(format!("{stage:?} {mentioned:?} {effort:?}")));
        if let Some(note) = key.and_then(|key| builder.cache.note(key)) {
            return Ok(Found::unpack(&note));
        }
        let evolution = Evolution {
            domain: &self.domain,
            costs: &self.costs,
            mentioned,
            oracle: Oracle::new(programs, 2, guard(stage), self.deadline),
            effort,
            jobs: programs.environment.jobs,
            cancel: &builder.cancel,
            seed: self.seed.wrapping_add((stage as u64 + 1) << 40),
        };
        let cases = evolution.run(propose, stage == Stage::Structured)?;
        key.inspect(|&key| builder.cache.keep_note(key, &Found::pack(&cases)));
        Ok(cases)
    }

    fn rare(&self) -> Result<Vec<Arc<Input>>> {
        self.varied.iter().take(RARE).map(|found| Ok(found.case()?.0.into())).collect()
    }

    fn small_caps(&self) -> Vec<u64> {
        let (domain, least) = (&*self.domain, *self.domain.sizes().start());
        let mut caps = SMALL_CAPS.map(|cap| cap + least.saturating_sub(2)).to_vec();
        if domain.is_numeric() {
            caps.extend([1000, 10_000, 100_000, 10_000_000].into_iter().chain([NO_CAP; 20]));
        }
        let (first, most) = (caps[0], SMALL_VOLUME + domain.volume(0));
        let is_short = |cap| domain.is_numeric() || domain.volume(cap) <= most;
        caps.retain(|&cap| cap == first || is_short(cap) && self.costs.of_cap(domain, cap) <= SMALL_STEPS);
        caps
    }

    /// Large enough for a quadratic method to stand out, and small enough for a stage's many cases.
    fn middling_cap(&self) -> u64 {
        let effort = Effort::of(Stage::Structured, self.share_of);
        let volume = (2 * effort.weight / effort.cases) as u64 + self.domain.volume(0);
        let steps = MIDDLING_STEPS / if self.share_of.is_some() { 4.0 } else { 1.0 };
        let mut caps = falling_caps(MIDDLING_CAP);
        let is_light = |cap| self.domain.is_numeric() || self.domain.volume(cap) <= volume;
        caps.find(|&cap| is_light(cap) && self.costs.of_cap(&self.domain, cap) <= steps).unwrap_or(4)
    }
}

/// The reference's CPU time after which a stage ends early.
fn guard(stage: Stage) -> Duration {
    Duration::from_secs(if matches!(stage, Stage::Varied | Stage::Structured) { 3 } else { 8 })
}
