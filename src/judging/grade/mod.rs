//! Runs a solution over groups of cases, and settles its verdict.

mod confirm;
mod pace;
mod refine;
mod result;
mod settle;
mod shrink;
mod state;
mod summary;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use anyhow::{Result, ensure};

pub use result::{Coverage, Event, Grading, GroupError, GroupResult, Status, Totals, Warning};

use super::Listener;
use super::failure::Failure;
use super::found::Stage;
use super::group::{Cases, Group, SAMPLE, sample};
use super::policy::Policy;
use super::programs::Programs;
use super::search::Search;
use super::tally::Tally;
use super::thrift::Thrift;
use crate::execution::Runner;
use crate::inputs::Constraints;
use crate::model::Verdict;
use crate::problems::Kind;

#[derive(Clone)]
pub struct Grader<'a> {
    /// Where the reference or the solution turns out to keep state, an isolated one takes its place.
    pub programs: Programs<'a>,
    pub runner: Runner,
    pub(super) policy: Policy<'a>,
    /// What a shrunk input must meet. None: report the case as it was found.
    pub(super) shrink_within: Option<&'a Constraints>,
    /// Whether to sample as if each case cost a process.
    pub(super) always_sample: bool,
    /// Whether it may leave out cases that cost much and tell little. An exact score needs them all.
    pub(super) may_spare: bool,
    /// Set once the reference has been timed.
    pub(super) thrift: Option<Option<Thrift>>,
    pub(super) listener: Listener<'a, Event>,
}

impl<'a> Grader<'a> {
    pub fn new(programs: &Programs<'a>, runner: &Runner) -> Self {
        let (programs, runner, policy) =
            (programs.clone(), runner.clone(), Policy::new(programs.environment.jobs));
        Self {
            programs,
            runner,
            policy,
            shrink_within: None,
            always_sample: false,
            may_spare: false,
            thrift: None,
            listener: &|_| (),
        }
    }

    pub fn telling(self, listener: Listener<'a, Event>) -> Self {
        Self { listener, ..self }
    }

    pub fn shrinking(self, shrinks: bool) -> Self {
        Self { shrink_within: shrinks.then_some(self.programs.problem.bounds()), ..self }
    }

    pub fn sparing(self, may_spare: bool) -> Self {
        Self { may_spare, ..self }
    }

    /// Of the searched groups, only those run that have their cases from an earlier grading.
    pub fn grade(&mut self, groups: &[Group]) -> Result<Grading> {
        self.grade_searching(groups, None)
    }

    pub fn grade_searching(&mut self, groups: &[Group], mut search: Option<&mut Search>) -> Result<Grading> {
        let skipped = |group: &Group| GroupResult {
            info: group.info.clone(),
            total: group.count(),
            ..GroupResult::default()
        };
        (self.listener)(Event::Planned(groups.iter().map(skipped).collect()));
        let (mut grading, mut smallest, mut is_over) = (Grading::default(), Vec::new(), false);
        let (mut ignores_file, mut failed_for, mut ahead) = (false, None, None);
        let is_impatient = self.may_spare && groups.iter().all(|group| group.info.points.is_none());
        for (at, group) in groups.iter().enumerate() {
            if group.info.is_searched
                && (grading.failure.is_some() || !self.find_cases(group, search.as_deref_mut())?)
            {
                continue;
            }
            let mut result = skipped(group);
            if !is_over {
                let in_group = |error| GroupError(group.info.kind, error);
                self.time_reference(group, groups, failed_for.is_some()).map_err(in_group)?;
                if ahead.is_none() && failed_for.is_none() && pace::is_thin(group, self.policy.jobs) {
                    ahead = Some(self.run_thin(&groups[at..]));
                }
                let early = ahead.as_mut().and_then(|ahead| ahead.remove(&group.info.id));
                self.policy.patience =
                    is_impatient.then(|| pace::patience(self.runner.limits.time, failed_for));
                let (tally, count) = self.settle(group, early, &grading.groups, groups).map_err(in_group)?;
                is_over = tally.is_final
                    || tally.gave_up
                    || (tally.first.is_some() && self.policy.stop_at_first_failure);
                failed_for = (failed_for.map(|time| time + tally.time))
                    .or(tally.first.as_ref().map(|_| Duration::ZERO));
                search.iter_mut().for_each(|search| search.learn(group, &tally));
                if !tally.gave_up || tally.first.is_some() {
                    result = self.result(group, &tally, count);
                }
                grading.warnings.extend(self.warning(group, &tally, count));
                grading.failure = grading.failure.or(tally.first);
                grading.marks.extend((!group.is_listed()).then_some(tally.marks));
                grading.printed |= tally.printed;
                ignores_file |= tally.ignores_file;
                smallest.extend(tally.smallest);
            }
            // The hunt's cases differ from run to run, and the report of a pass must not.
            if result.total > 0 && (group.stage() != Some(Stage::Slowest) || result.status == Status::Failed)
            {
                (self.listener)(Event::GroupDone(result.clone()));
                grading.groups.push(result);
            }
        }
        ensure!(
            !grading.groups.is_empty() || groups.first().is_some_and(|group| group.info.is_searched),
            "there is nothing to run: no case exists; add one with `judge case add`"
        );
        grading.apply_requirements();
        let growth = search.and_then(|search| search.warning.clone());
        grading.warnings.extend(self.closing_warnings(grading.failure.as_ref(), growth, ignores_file));
        let refine = |failure: Failure| {
            let kind = failure.group.kind;
            self.refine(failure, groups, smallest)
                .and_then(|it| self.attributed(it, groups))
                .map_err(|error| GroupError(kind, error))
        };
        Ok(Grading { failure: grading.failure.map(refine).transpose()?, ..grading })
    }

    /// Gives a searched group its cases, and says whether it has any.
    fn find_cases(&self, group: &Group, search: Option<&mut Search>) -> Result<bool> {
        if let (Cases::Searched(stage, cases), Some(search)) = (&group.cases, search) {
            (self.listener)(Event::Searching);
            search.large_cases = self.thrift.iter().flatten().map(Thrift::large_cases).next();
            let found = search.cases(*stage, &self.programs, &self.runner);
            _ = cases.set(found.map_err(|error| GroupError(group.info.kind, error))?);
        }
        Ok(group.count() > 0)
    }

    /// Does so before the first group that may have large inputs. A file that `has_failed` is often given up on among
    /// the edges, so its report does not wait for this until then.
    fn time_reference(&mut self, next: &Group, groups: &[Group], has_failed: bool) -> Result<()> {
        let is_due = next
            .usual_kind
            .is_some_and(|kind| kind != Kind::Smallest && (kind != Kind::Edges || !has_failed));
        if self.may_spare && is_due && self.thrift.is_none() {
            self.thrift = Some(Thrift::measure(&self.programs, groups)?);
        }
        Ok(())
    }

    /// Runs the thin ones among `groups` at once, if there are several.
    fn run_thin(&self, groups: &[Group]) -> HashMap<usize, Tally> {
        let thin = groups.iter().filter(|group| pace::is_thin(group, self.policy.jobs));
        let mut thin: Vec<_> = thin.map(|group| (group, self.policy_for(group, &BTreeSet::new()))).collect();
        if thin.len() == 1 || !self.may_spare {
            thin.clear();
        }
        pace::side_by_side(&self.programs, &self.runner, &thin)
    }

    /// The smallest crash of another build of the solution, on the cases that it has a moment for.
    pub fn first_crash(&self, runner: &Runner, groups: &[Group]) -> Result<Option<Failure>> {
        let budget = Some(Duration::from_millis(500));
        let policy =
            Policy { stop_at_first_failure: true, confirm_limits: false, budget, ..self.policy.clone() };
        let mut grader = Grader { policy, ..Self::new(&self.programs, runner).shrinking(true) };
        Ok(grader.grade(groups)?.failure.filter(|failure| failure.verdict() == Verdict::RuntimeError))
    }

    /// The CPU time that a generated group may take in all.
    fn budget(&self) -> Duration {
        let limit = self.runner.limits.time;
        (limit * 10).clamp(Duration::from_secs(20), Duration::from_secs(60)).max(limit * 3)
    }

    fn policy_for(&self, group: &Group, failed_before: &BTreeSet<u64>) -> Policy<'a> {
        let mut policy = self.policy.clone();
        if group.is_listed() || policy.is_hunt() {
            return policy;
        }
        policy.budget = policy.budget.or(Some(self.budget()));
        let reference = self.programs.authority().map(|reference| &reference.runner);
        let costs_a_process = reference.into_iter().chain([&self.runner]).any(Runner::costs_a_process);
        let affordable = self.thrift.iter().flatten().find_map(|thrift| thrift.affordable(group));
        if group.count() > SAMPLE && (self.always_sample || costs_a_process) {
            let others = sample(group.count()).difference(failed_before).copied().collect();
            policy.only = Some(vec![failed_before.clone(), others]);
        }
        if let Some(affordable) = affordable.filter(|cases| (cases.len() as u64) < group.count()) {
            let sets = policy.only.get_or_insert_with(|| vec![affordable.clone()]);
            sets.iter_mut().for_each(|set| set.retain(|index| affordable.contains(index)));
        }
        policy
    }
}
