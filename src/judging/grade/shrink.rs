//! Looks for the smallest input on which a solution fails in the same way.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::confirm::confirm;
use crate::execution::Runner;
use crate::inputs::shrink::shrink;
use crate::inputs::{Constraints, Domain};
use crate::judging::failure::Failure;
use crate::judging::group::{Cases, Generated, Group};
use crate::judging::policy::Policy;
use crate::judging::programs::Programs;
use crate::judging::run_group::run_group;
use crate::judging::suite::domain_of;
use crate::model::{Input, Interface, Place, Value, weight};

/// The bounds are counts, so that a search repeats. The time is only a guard against slow solutions.
const MOST_CASES: usize = 200_000;
/// In numbers and characters, over all candidates.
const MOST_WEIGHT: usize = 8_000_000;
const MOST_PROCESSES: usize = 300;
const MOST_TIME: Duration = Duration::from_secs(10);

pub struct Shrinker<'a> {
    pub programs: &'a Programs<'a>,
    pub runner: &'a Runner,
    pub constraints: &'a Constraints,
}

/// What one search has used up.
#[derive(Default)]
struct Spent {
    cases: usize,
    weight: usize,
    processes: usize,
    time: Duration,
}

impl Shrinker<'_> {
    /// A confirmed failure that is no larger, or None where no smaller input is known to be valid.
    pub fn shrink(&self, groups: &[Group], failure: &Failure) -> Result<Option<Failure>> {
        let problem = self.programs.problem;
        // An interactor may have read the case's answer, and a smaller input would have none.
        let is_written = |answer: &Value| answer.as_bytes().is_some_and(|text| !text.trim_ascii().is_empty());
        let needs_answers =
            failure.actual.is_some() || failure.dialogue.is_some() && failure.expected.iter().any(is_written);
        if (needs_answers && self.programs.authority().is_none()) || failure.fault.while_loading {
            return Ok(None);
        }
        let is_laid_out = || {
            let values = || problem.values_of(failure.input.values.to_vec());
            problem.format.is_none() || values().is_some_and(|values| self.constraints.allows(&values))
        };
        let Some(domain) = domain_of(problem, self.constraints)?
            .ok()
            .filter(|_| problem.constraints_suffice() && is_laid_out())
        else {
            let generated = groups.iter().find_map(|group| match &group.cases {
                Cases::Generator(generated) => Some(generated),
                _ => None,
            });
            return generated.map(|generated| self.shortest_generated(generated, failure)).transpose();
        };
        let mut best = failure.clone();
        loop {
            let start = self.without_later_calls(&best)?.unwrap_or(best);
            best = self.search(&domain, &start)?;
            // A large input can use up a search before its details are reached. The next costs far less.
            if start.size().0 < 1000 || best.size().0 > start.size().0 / 10 {
                return Ok(Some(best));
            }
        }
    }

    /// The failure as it shows alone, if it does so at once and with the same verdict.
    pub fn same_failure(&self, failure: &Failure) -> Result<Option<Failure>> {
        let again = confirm(self.programs, self.runner, failure)?;
        let again = again.filter(|again| !again.varies && again.verdict() == failure.verdict());
        let stands = again.is_some() && failure.stands(self.programs)?;
        Ok(again.filter(|_| stands))
    }

    /// The failure of a class with nothing after its first wrong call, if that is a valid input.
    fn without_later_calls(&self, failure: &Failure) -> Result<Option<Failure>> {
        let (Interface::Class(_), Place::Item(wrong)) = (&failure.input.interface, failure.place) else {
            return Ok(None);
        };
        let cut = |list: &Value| {
            Value::List(list.as_list().unwrap_or_default().iter().take(wrong + 1).cloned().collect())
        };
        let input = failure.input.interface.named(failure.input.values.iter().map(cut).collect());
        if !self.constraints.allows(&input.values) || !self.programs.is_valid(&input.values)? {
            return Ok(None);
        }
        self.same_failure(&Failure { input, expected: failure.expected.as_ref().map(cut), ..failure.clone() })
    }

    fn search(&self, domain: &Domain, failure: &Failure) -> Result<Failure> {
        // State kept between calls can mislead the first search, so the second gives each candidate a process.
        let isolated = (self.programs.with_isolated_reference(), self.runner.isolated());
        for (programs, runner) in [(self.programs, self.runner), (&isolated.0, &isolated.1)] {
            let (shrinker, mut spent, mut best) =
                (Shrinker { programs, runner, ..*self }, Spent::default(), None);
            let mut first_failing = |candidates: &[Input]| match shrinker
                .first_failing(failure, candidates, &mut spent)
            {
                Ok(ControlFlow::Continue(found)) => ControlFlow::Continue(found.map(|(position, found)| {
                    best = Some(found);
                    position
                })),
                // A reference that fails on a smaller input is for `check` to report. The failure in hand stands.
                _ => ControlFlow::Break(()),
            };
            let problem = programs.problem;
            let Some(values) = problem.values_of(failure.input.values.to_vec()) else { break };
            let smallest = problem.input_of(shrink(domain, values, &mut first_failing));
            let Some(best) = best.filter(|best| best.input.values.starts_with(&smallest)) else { break };
            if let Some(confirmed) = self.same_failure(&best)? {
                return Ok(confirmed);
            }
        }
        Ok(failure.clone())
    }

    /// Where only the generator knows what is valid, more of its small inputs are all there is to try.
    fn shortest_generated(&self, generated: &Generated, failure: &Failure) -> Result<Failure> {
        let least = *generated.sizes.start();
        let sizes = least..=(least + 20).min(*generated.sizes.end());
        let more = Generated { seed: generated.seed.wrapping_add(1), count: 100, sizes, ..generated.clone() };
        let group = Group { info: failure.group.clone(), ..Group::generated("", Cases::Generator(more)) };
        let mut policy = Policy {
            confirm_limits: false,
            budget: Some(MOST_TIME),
            ..Policy::new(self.programs.environment.jobs)
        };
        let mut best = failure.clone();
        // A crash ends a group, so the search goes on from the case after it.
        while let Ok(tally) = run_group(self.programs, self.runner, &group, &policy, &|_| ()) {
            let is_shorter =
                |found: &Failure| found.verdict() == failure.verdict() && found.size() < best.size();
            if let Some(found) = tally.smallest.filter(is_shorter) {
                best = self.same_failure(&found)?.unwrap_or(best);
            }
            if !tally.ended || tally.is_final {
                break;
            }
            policy.range.start += tally.ran;
        }
        Ok(best)
    }

    /// The first candidate that fails as `failure` does, with its position.
    fn first_failing(
        &self,
        failure: &Failure,
        candidates: &[Input],
        spent: &mut Spent,
    ) -> Result<ControlFlow<(), Option<(usize, Failure)>>> {
        let costs_a_process = self.runner.costs_a_process();
        let (mut start, mut size) = (0, if costs_a_process { 1 } else { 4 });
        while start < candidates.len() {
            if spent.cases > MOST_CASES
                || spent.weight > MOST_WEIGHT
                || spent.processes > MOST_PROCESSES
                || spent.time > MOST_TIME
            {
                return Ok(ControlFlow::Break(()));
            }
            let part = candidates[start..candidates.len().min(start + size)].iter().cloned();
            let part: Vec<_> = part.map(|values| self.programs.problem.input_of(values)).collect();
            spent.weight += part.iter().map(|input| weight(input)).sum::<usize>();
            let objections = self.programs.objections(&part, false)?;
            let valid = (start..).zip(&part).zip(objections).filter(|(_, objection)| objection.is_none());
            let (positions, mut inputs): (Vec<usize>, Vec<Input>) =
                valid.map(|((position, input), _)| (position, input.clone())).unzip();
            // An interactor is given the answers. Otherwise only the inputs that have run need theirs.
            let answers = |inputs: &[Input]| self.programs.expected(inputs, false);
            let early = failure.dialogue.is_some().then(|| answers(&inputs)).transpose()?;
            if let Some(expected) = &early {
                inputs = failure.group.posed(self.programs, inputs, expected);
            }
            let runs = self.runner.run(&inputs, &|used| spent.time + used.total > MOST_TIME * 2)?;
            let expected = early.map_or_else(|| answers(&inputs[..runs.len()]), Ok)?;
            start = positions.get(runs.len().max(1)).copied().unwrap_or(start + part.len());
            spent.cases += runs.len();
            spent.time += runs.iter().map(|run| run.time).sum::<Duration>();
            spent.processes += runs.iter().filter(|run| costs_a_process || run.result.is_err()).count();
            for (at, run) in runs.into_iter().enumerate() {
                match Failure::of(
                    self.programs,
                    (&failure.group, failure.index),
                    &inputs[at],
                    &expected[at],
                    run,
                )? {
                    Some(found) if found.verdict() == failure.verdict() => {
                        return Ok(ControlFlow::Continue(Some((positions[at], found))));
                    }
                    Some(found) if found.verdict().is_limit() => spent.time += MOST_TIME / 3,
                    _ => {}
                }
            }
            size = if costs_a_process { 1 } else { size * 2 };
        }
        Ok(ControlFlow::Continue(None))
    }
}
