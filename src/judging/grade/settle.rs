//! Runs a group until its result stands, whatever state the solution or the reference keeps between calls.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};

use super::confirm::confirm;
use super::{Event, Grader, GroupResult, Status, state};
use crate::judging::failure::Failure;
use crate::judging::group::{Group, SAMPLE};
use crate::judging::policy::Policy;
use crate::judging::run_group::{Progress, run_group};
use crate::judging::tally::Tally;

/// What the first failure of a group comes to.
enum Confirmed {
    Failure(Box<Failure>),
    SolutionKeepsState,
    ReferenceKeepsState,
}

impl Grader<'_> {
    /// Runs a group until its first failure, if it has one, stands. Also gives how many cases were meant to run.
    /// `early` is its tally if it has run already.
    pub(super) fn settle(
        &mut self,
        group: &Group,
        mut early: Option<Tally>,
        earlier: &[GroupResult],
        groups: &[Group],
    ) -> Result<(Tally, u64)> {
        let passed = earlier
            .iter()
            .filter(|result| result.status == Status::Passed)
            .map(|result| &groups[result.info.id]);
        let history: Vec<_> = passed.chain([group]).collect();
        let mut failed_before = BTreeSet::new();
        // The solution and the reference may each turn out to keep state, and each means a new start.
        for _ in 0..4 {
            let policy = self.policy_for(group, &failed_before);
            let count = policy.count(group);
            let total = (count < u64::MAX).then_some(count);
            let progress = |progress: Progress| {
                (self.listener)(match progress {
                    Progress::Ran(done) => Event::Progress { group: group.info.id, done, total },
                    Progress::Failed(failure) => {
                        Event::Failing { group: group.info.id, text: failure.summary() }
                    }
                })
            };
            progress(Progress::Ran(0));
            let run = || run_group(&self.programs, &self.runner, group, &policy, &progress);
            let tally = early.take().filter(|_| !self.runner.is_isolated).map_or_else(run, Ok)?;
            if let Some(input) = tally.stuck.as_ref().filter(|_| tally.ran == 0) {
                bail!("no input was compared: {}", self.stuck_on(input));
            }
            ensure!(
                tally.ran > 0 || tally.gave_up || !group.is_declared,
                "{}: group `{}` gave no valid input; widen its `where`, or give it a generator",
                self.programs.problem.spec.name,
                group.info.name
            );
            match tally.first.as_ref().map(|first| self.confirmed(group, first, &history)).transpose()? {
                None => return Ok((tally, count)),
                Some(Confirmed::Failure(failure)) => {
                    let first = Some(Failure { case: group.label(failure.index), ..*failure });
                    return Ok((Tally { first, ..tally }, count));
                }
                Some(Confirmed::ReferenceKeepsState) => {
                    self.programs = self.programs.with_isolated_reference()
                }
                Some(Confirmed::SolutionKeepsState) => {
                    self.runner = self.runner.isolated();
                    let failed =
                        tally.marks.iter().filter(|mark| mark.wrong.is_some()).map(|mark| mark.index);
                    failed_before = failed.take(SAMPLE as usize).collect();
                }
            }
        }
        bail!("the reference gives different answers to the same input; fix it, or add a checker")
    }

    /// `history` has the groups whose cases the failing process may have seen.
    fn confirmed(&self, group: &Group, first: &Failure, history: &[&Group]) -> Result<Confirmed> {
        if !group.has_written_answer(first.index)? && !first.stands(&self.programs)? {
            return Ok(Confirmed::ReferenceKeepsState);
        }
        let failure = |failure| Ok(Confirmed::Failure(Box::new(failure)));
        if let Some(confirmed) = confirm(&self.programs, &self.runner, first)? {
            return failure(confirmed);
        }
        // It passes alone. That is put down to state only on evidence, since the price of a guess is a false pass.
        if let Some(repeated) = state::repeated_failure(|| self.replay(history, first.index))? {
            match confirm(&self.programs, &self.runner, &repeated)? {
                None => {
                    let earlier = history.iter().take_while(|group| group.info.id != repeated.group.id);
                    let calls = earlier.map(|group| group.count()).sum::<u64>() + repeated.index;
                    if !state::is_erratic(&self.programs, &self.runner, &repeated, 2 * calls + 200)? {
                        return Ok(Confirmed::SolutionKeepsState);
                    }
                }
                Some(confirmed) if confirmed.group.id == group.info.id => return failure(confirmed),
                Some(_) => {}
            }
        }
        failure(Failure { varies: true, ..first.clone() })
    }

    /// The first failure of one fresh process. An endless group is run to well past the case `last`.
    fn replay(&self, groups: &[&Group], last: u64) -> Result<Option<Failure>> {
        self.runner.restart();
        for group in groups {
            let mut policy = Policy {
                jobs: 1,
                stop_at_first_failure: true,
                deadline: None,
                patience: None,
                ..self.policy_for(group, &BTreeSet::new())
            };
            if policy.is_hunt() {
                policy.range.end = 2 * last + 100;
            }
            if let Some(failure) = run_group(&self.programs, &self.runner, group, &policy, &|_| ())?.first {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}
