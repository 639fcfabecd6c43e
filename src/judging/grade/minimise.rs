//! Looks for the smallest input on which a solution fails in the same way.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::confirm::{Finding, confirm};
use super::group::{Generated, Group, Supply};
use super::plan::Obstacle;
use super::sweep::{Policy, sweep};
use super::tally::Miss;
use crate::inputs::constraint::Constraints;
use crate::inputs::generate::Domain;
use crate::inputs::shrink::shrink;
use crate::judging::jury::{Jury, Runner};
use crate::model::compare::Place;
use crate::model::value::{Input, Interface, Value, weight};

/// The bounds are counts, so that a search repeats. The time is only a guard against slow solutions.
const MOST_CASES: usize = 200_000;
/// In numbers and characters, over all candidates.
const MOST_WEIGHT: usize = 8_000_000;
const MOST_PROCESSES: usize = 300;
const MOST_TIME: Duration = Duration::from_secs(10);

/// A confirmed miss that is no larger than `miss`, or None where no smaller input is known to be valid.
pub fn minimise(
    jury: &Jury,
    runner: &Runner,
    constraints: &Constraints,
    groups: &[Group],
    miss: &Miss,
) -> Result<Option<Miss>> {
    let problem = jury.problem;
    if jury.reference.is_none() || miss.verdict().is_limit() || miss.fault.while_loading {
        return Ok(None);
    }
    let generated = groups.iter().find_map(|group| match &group.supply {
        Supply::Generator(generated) => Some(generated),
        _ => None,
    });
    let Some(domain) =
        Obstacle::or_domain(problem, constraints)?.ok().filter(|_| problem.constraints_suffice())
    else {
        return generated.map(|generated| shortest_generated(jury, runner, generated, miss)).transpose();
    };
    let mut best = miss.clone();
    loop {
        let start = without_later_calls(jury, runner, constraints, &best)?.unwrap_or(best);
        best = shrunk(jury, runner, &domain, &start)?;
        // A large input can use up a search before its details are reached. The next costs far less.
        if weight(&start.input) < 1000 || weight(&best.input) > weight(&start.input) / 10 {
            return Ok(Some(best));
        }
    }
}

/// The miss of a class with nothing after its first wrong call, if that is a valid input.
fn without_later_calls(
    jury: &Jury,
    runner: &Runner,
    constraints: &Constraints,
    miss: &Miss,
) -> Result<Option<Miss>> {
    let (Interface::Class(_), Place::Item(wrong)) = (&jury.problem.interface, miss.place) else {
        return Ok(None);
    };
    let cut = |list: &Value| {
        Value::List(list.as_list().unwrap_or_default().iter().take(wrong + 1).cloned().collect())
    };
    let input: Input = miss.input.iter().map(cut).collect();
    if !constraints.allows(&input) || jury.objections(std::slice::from_ref(&input), false)?[0].is_some() {
        return Ok(None);
    }
    same_failure(jury, runner, &Miss { input, expected: cut(&miss.expected), prints: None, ..miss.clone() })
}

fn shrunk(jury: &Jury, runner: &Runner, domain: &Domain, miss: &Miss) -> Result<Miss> {
    for isolated in [false, true] {
        let mut search = Search {
            jury,
            runner,
            miss,
            isolated,
            cases: 0,
            weight: 0,
            processes: 0,
            time: Duration::ZERO,
            best: None,
        };
        // A reference that fails on a smaller input is for `check` to report. The miss in hand stands.
        let mut first_failing =
            |candidates: &[Input]| search.first_failing(candidates).unwrap_or(ControlFlow::Break(()));
        let smallest = shrink(domain, miss.input.clone(), &mut first_failing);
        let Some(best) = search.best.filter(|best| best.input == smallest) else { break };
        if let Some(confirmed) = same_failure(jury, runner, &best)? {
            return Ok(confirmed);
        }
    }
    Ok(miss.clone())
}

/// The miss as it shows alone, if it does.
pub fn same_failure(jury: &Jury, runner: &Runner, miss: &Miss) -> Result<Option<Miss>> {
    Ok(match confirm(jury, runner, miss)? {
        Finding::Fails(again)
            if again.verdict() == miss.verdict() && jury.stands_by(&miss.input, &miss.expected)? =>
        {
            Some(again)
        }
        _ => None,
    })
}

/// Where only the generator knows what is valid, more of its small inputs are all there is to try.
fn shortest_generated(jury: &Jury, runner: &Runner, generated: &Generated, miss: &Miss) -> Result<Miss> {
    let least = *generated.sizes.start();
    let sizes = least..=(least + 20).min(*generated.sizes.end());
    let more = Generated { seed: generated.seed.wrapping_add(1), count: 100, sizes, ..generated.clone() };
    let policy = Policy { confirm_limits: false, budget: Some(MOST_TIME), ..Policy::new(jury.session.jobs) };
    let mut best = miss.clone();
    let group = Group::new("", Supply::Generator(more));
    let mut rest = 0..group.count();
    // A crash ends a sweep, so the search goes on from the case after it.
    while !rest.is_empty() {
        let policy = Policy { only: Some([rest.clone().collect(), [].into()]), ..policy.clone() };
        let Ok(tally) = sweep(jury, runner, &group, &policy, &|_| ()) else { break };
        let shorter =
            tally.smallest.filter(|found| found.verdict() == miss.verdict() && found.size() < best.size());
        if let Some(found) = shorter {
            best = same_failure(jury, runner, &found)?.unwrap_or(best);
        }
        rest.start = if tally.ended && !tally.is_final { rest.start + tally.ran } else { rest.end };
    }
    Ok(best)
}

struct Search<'a> {
    jury: &'a Jury<'a>,
    runner: &'a Runner,
    miss: &'a Miss,
    /// Whether each candidate gets a process, since state has misled an earlier search.
    isolated: bool,
    cases: usize,
    weight: usize,
    processes: usize,
    time: Duration,
    best: Option<Miss>,
}

impl Search<'_> {
    fn first_failing(&mut self, candidates: &[Input]) -> Result<ControlFlow<(), Option<usize>>> {
        let costs_a_process = self.isolated || self.runner.costs_a_process();
        let (mut start, mut size) = (0, if costs_a_process { 1 } else { 4 });
        while start < candidates.len() {
            if self.cases > MOST_CASES
                || self.weight > MOST_WEIGHT
                || self.processes > MOST_PROCESSES
                || self.time > MOST_TIME
            {
                return Ok(ControlFlow::Break(()));
            }
            let part = &candidates[start..candidates.len().min(start + size)];
            self.weight += part.iter().map(|input| weight(input)).sum::<usize>();
            let objections = self.jury.objections(part, false)?;
            let valid = (start..).zip(part).zip(objections).filter(|(_, objection)| objection.is_none());
            let (positions, inputs): (Vec<usize>, Vec<Input>) =
                valid.map(|((position, input), _)| (position, input.clone())).unzip();
            let attempts = match (self.isolated, inputs.first()) {
                (true, Some(input)) => vec![self.runner.alone(input)?.0],
                _ => self.runner.run(&inputs, &|cpu| self.time + cpu > MOST_TIME * 2)?,
            };
            let expected = self.jury.answers(&inputs[..attempts.len()], false)?;
            start = positions.get(attempts.len().max(1)).copied().unwrap_or(start + part.len());
            self.cases += attempts.len();
            self.time += attempts.iter().map(|attempt| attempt.time).sum::<Duration>();
            self.processes +=
                attempts.iter().filter(|attempt| costs_a_process || attempt.result.is_err()).count();
            for (at, attempt) in attempts.into_iter().enumerate() {
                match Miss::of(self.jury, self.miss.index, &inputs[at], &expected[at], attempt)? {
                    Some(found) if found.verdict() == self.miss.verdict() => {
                        self.best = Some(found);
                        return Ok(ControlFlow::Continue(Some(positions[at])));
                    }
                    Some(found) if found.verdict().is_limit() => self.time += MOST_TIME / 3,
                    _ => {}
                }
            }
            size = if costs_a_process { 1 } else { size * 2 };
        }
        Ok(ControlFlow::Continue(None))
    }
}
