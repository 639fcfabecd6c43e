//! Runs a solution over groups of cases, and settles its verdict.

mod confirm;
mod group;
mod minimise;
mod outcome;
mod plan;
mod sweep;
mod tally;

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

pub use group::{Generated, Group, Supply};
pub use outcome::{Coverage, Event, Failure, Grading, GroupResult, Observer, Status};
pub use plan::{Obstacle, Plan, usual_groups};
pub use sweep::{Policy, sweep};
pub use tally::{Mark, Miss, Tally};

use crate::inputs::constraint::Constraints;
use crate::judging::jury::{Jury, Runner};
use crate::model::units;
use crate::model::verdict::Verdict;
use crate::system::storage::Key;
use confirm::{Finding, confirm};

/// How many of a generated group's cases run where each costs a process.
pub const SAMPLE: u64 = 200;

pub struct Grader<'a> {
    pub jury: &'a Jury<'a>,
    pub runner: &'a Runner,
    pub policy: Policy<'a>,
    /// What a shrunk input must meet. None: report the case as it was found.
    pub shrink_within: Option<&'a Constraints>,
    /// Whether to sample as if each case cost a process.
    pub always_sample: bool,
    pub observer: Observer<'a>,
}

/// A group that has run to a result that stands.
struct Settled {
    tally: Tally,
    /// The cases that were meant to run.
    count: u64,
    failure: Option<Failure>,
}

impl<'a> Grader<'a> {
    pub fn new(jury: &'a Jury<'a>, runner: &'a Runner) -> Self {
        let policy = Policy::new(jury.session.jobs);
        Self { jury, runner, policy, shrink_within: None, always_sample: false, observer: &|_| () }
    }

    pub fn grade(&self, groups: &[Group]) -> Result<Grading> {
        let mut grading = Grading { groups: groups.iter().map(skipped).collect(), ..Grading::default() };
        (self.observer)(Event::Planned(&grading.groups));
        let (mut smallest, mut is_over): (Vec<Miss>, bool) = (Vec::new(), false);
        for (group, result) in groups.iter().zip(&mut grading.groups) {
            if !is_over {
                let Settled { tally, count, failure } = self.settle(group)?;
                is_over = tally.is_final || (failure.is_some() && self.policy.stop_at_first_miss);
                grading.failure = grading.failure.take().or(failure);
                smallest.extend(tally.smallest.clone());
                grading.warnings.extend(self.fill_in(result, group, tally, count));
            }
            if result.total > 0 {
                (self.observer)(Event::GroupDone(result));
            }
        }
        grading.groups.retain(|group| group.total > 0);
        ensure!(
            grading.total() > 0,
            "there is nothing to run: no case exists; add one with `judge case add`"
        );
        if self.runner.keeps_state() {
            grading.warnings.push(
                "the file keeps state between calls, so each case got a fresh process; a site that reuses one would \
                 reject it, so reset your globals and statics in each call"
                    .to_owned(),
            );
        }
        if let Some(failure) = &mut grading.failure {
            self.refine(failure, groups, smallest)?;
        }
        Ok(grading)
    }

    /// The CPU time that a generated group may take in all.
    fn budget(&self) -> Duration {
        let limit = self.runner.limits().time;
        (limit * 10).clamp(Duration::from_secs(20), Duration::from_secs(60)).max(limit * 3)
    }

    fn settle(&self, group: &Group) -> Result<Settled> {
        let mut failed_before = BTreeSet::new();
        // The solution and the reference may each turn out to keep state, and each means a new start.
        for _ in 0..4 {
            let policy = self.policy_for(group, &failed_before);
            let count = policy.count(group);
            let total = (count < u64::MAX).then_some(count);
            let progress = |done| (self.observer)(Event::Progress { group: &group.name, done, total });
            progress(0);
            let tally = sweep(self.jury, self.runner, group, &policy, &progress)?;
            let Some(first) = &tally.first else { return Ok(Settled { tally, count, failure: None }) };
            let case = group.case(first.index);
            let is_by_reference = first.actual.is_some()
                && case.map(|case| case.load()).transpose()?.is_none_or(|case| case.expected.is_none());
            if is_by_reference && !self.jury.stands_by(&first.input, &first.expected)? {
                continue;
            }
            let (miss, varies) = match confirm(self.jury, self.runner, first)? {
                Finding::Fails(miss) => (miss, false),
                Finding::Varies(miss) => (miss, true),
                Finding::KeepsState => {
                    self.runner.isolate_cases();
                    let failed =
                        tally.marks.iter().filter(|mark| mark.wrong.is_some()).map(|mark| mark.index);
                    failed_before = failed.take(SAMPLE as usize).collect();
                    continue;
                }
            };
            let failure = Failure { varies, ..Failure::new(group, miss) };
            return Ok(Settled { tally, count, failure: Some(failure) });
        }
        bail!("the reference gives different answers to the same input; fix it, or add a checker")
    }

    fn policy_for(&self, group: &Group, failed_before: &BTreeSet<u64>) -> Policy<'a> {
        let mut policy = self.policy.clone();
        if group.is_listed() || !policy.repeatable {
            return policy;
        }
        policy.budget = policy.budget.or(Some(self.budget()));
        let reference_is_dear =
            self.jury.reference.as_ref().is_some_and(|reference| reference.runner.costs_a_process());
        if group.count() > SAMPLE
            && (self.always_sample || reference_is_dear || self.runner.costs_a_process())
        {
            let others = sample(group.count()).difference(failed_before).copied().collect();
            policy.only = Some([failed_before.clone(), others]);
        }
        policy
    }

    /// Gives a warning if the group's budget ran out.
    fn fill_in(&self, result: &mut GroupResult, group: &Group, tally: Tally, count: u64) -> Option<String> {
        let meant = count - tally.dropped;
        let was_cut = tally.ran < meant && !tally.ended;
        let is_open_ended = !self.policy.repeatable;
        result.status = if tally.first.is_some() { Status::Failed } else { Status::Passed };
        result.passed = tally.passed;
        result.total = if was_cut || is_open_ended { tally.ran } else { meant };
        result.was_ended = tally.ran < result.total;
        let is_partial = was_cut || count < group.count();
        let is_enumerated = matches!(group.supply, Supply::All { .. });
        result.sampled_from = (is_partial && (is_enumerated || !is_open_ended)).then(|| group.count());
        result.coverage = match group.supply {
            _ if tally.ran == 0 => Coverage::Listed,
            Supply::Listed(_) => Coverage::Listed,
            Supply::All { is_whole: true, .. } if !is_partial && tally.ran == meant => Coverage::Exhaustive,
            _ => Coverage::Generated,
        };
        (result.slowest, result.peak_memory, result.marks) = (tally.slowest, tally.peak_memory, tally.marks);
        if result.total == 0 && tally.dropped > 0 && self.jury.has_validator() {
            return Some(format!(
                "the validator rejected every input of group `{}`; add a generator",
                group.name
            ));
        }
        (was_cut && !is_open_ended).then(|| {
            let (budget, ran) = (units::duration(self.budget()), units::counted(tally.ran, "case"));
            format!(
                "group `{}` used its {budget} of CPU time after {ran}, and the rest did not run",
                group.name
            )
        })
    }

    /// Shrinks the failure, or times the reference on it.
    fn refine(&self, failure: &mut Failure, groups: &[Group], mut others: Vec<Miss>) -> Result<()> {
        if let (Verdict::TimeLimit, Some(reference)) = (failure.miss.verdict(), &self.jury.reference) {
            failure.reference_time = Some(reference.answer_alone(&failure.miss.input)?.1);
        }
        let Some(constraints) =
            self.shrink_within.filter(|_| !failure.varies && !failure.miss.verdict().is_limit())
        else {
            return Ok(());
        };
        (self.observer)(Event::Shrinking);
        others
            .retain(|other| other.verdict() == failure.miss.verdict() && other.size() < failure.miss.size());
        let smallest = others.iter().min_by_key(|other| other.size());
        let start = smallest
            .map(|other| minimise::same_failure(self.jury, self.runner, other))
            .transpose()?
            .flatten();
        let start = start.unwrap_or_else(|| failure.miss.clone());
        let found = minimise::minimise(self.jury, self.runner, constraints, groups, &start)?;
        failure.is_smallest = found.is_some();
        let found = found.unwrap_or(start);
        if found.input != failure.miss.input {
            (failure.miss, failure.case) = (found, None);
        }
        Ok(())
    }
}

fn skipped(group: &Group) -> GroupResult {
    GroupResult {
        name: group.name.clone(),
        status: Status::Skipped,
        passed: 0,
        total: group.count(),
        sampled_from: None,
        was_ended: false,
        points: group.points,
        is_listed: group.is_listed(),
        is_hidden: false,
        coverage: Coverage::Listed,
        slowest: Duration::ZERO,
        peak_memory: 0,
        marks: Vec::new(),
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
