//! Makes the failure that set the verdict as useful as it can be.

use anyhow::Result;

use super::{Event, Grader, shrink};
use crate::judging::failure::Failure;
use crate::judging::group::Group;
use crate::model::Verdict;

impl Grader<'_> {
    /// A user's reference can be wrong too, so a wrong answer says who disagrees with it.
    pub(super) fn attributed(&self, failure: Failure, groups: &[Group]) -> Result<Failure> {
        let is_written =
            failure.case.is_some() && groups[failure.group.id].has_written_answer(failure.index)?;
        let problem = self.programs.problem;
        let file = problem.reference.as_ref().or(problem.brute.as_ref().map(|brute| &brute.file));
        let path = file
            .and_then(|file| file.source.path.as_deref())
            .filter(|_| failure.actual.is_some() && !is_written);
        Ok(Failure { expected_by: path.map(crate::system::storage::shown), ..failure })
    }

    /// Shrinks the failure, or times the reference on it. `others` are the smallest of each group.
    pub(super) fn refine(
        &self,
        failure: Failure,
        groups: &[Group],
        mut others: Vec<Failure>,
    ) -> Result<Failure> {
        if let (Verdict::TimeLimit, Some(reference)) = (failure.verdict(), &self.programs.reference) {
            return Ok(Failure {
                reference_time: Some(reference.answer_alone(&failure.input.values)?.1),
                ..failure
            });
        }
        let can_shrink = !failure.varies && !failure.verdict().is_limit();
        let Some(constraints) = self.shrink_within.filter(|_| can_shrink) else { return Ok(failure) };
        (self.listener)(Event::Shrinking);
        others.retain(|other| other.verdict() == failure.verdict() && other.size() < failure.size());
        let shrinker = shrink::Shrinker { programs: &self.programs, runner: &self.runner, constraints };
        let start = others.iter().min_by_key(|other| other.size()).map(|other| shrinker.same_failure(other));
        let start = start.transpose()?.flatten().unwrap_or_else(|| failure.clone());
        let found = shrinker.shrink(groups, &start)?;
        let (is_smallest, found) = (found.is_some(), found.unwrap_or(start));
        Ok(match found.input.values == failure.input.values {
            true => Failure { is_smallest, ..failure },
            false => Failure { is_smallest, case: None, group: failure.group, ..found },
        })
    }
}
