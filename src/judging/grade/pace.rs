//! What keeps a submit short: giving up on a slow file that has failed, and running thin groups side by side.

use std::collections::HashMap;
use std::time::Duration;

use crate::execution::Runner;
use crate::judging::group::Group;
use crate::judging::policy::{Patience, Policy};
use crate::judging::programs::Programs;
use crate::judging::run_group::run_group;
use crate::judging::tally::Tally;
use crate::system::parallel;

pub const GAVE_UP: &str =
    "the rest did not run, since the file had failed already and is slow on larger inputs";

/// Long enough for the largest case of most right solutions, also on a busy machine.
const LONGEST_CASE: Duration = Duration::from_millis(400);

/// For a solution with this time limit, which has `failed_for` so much CPU time, if it has failed.
pub fn patience(limit: Duration, failed_for: Option<Duration>) -> Patience {
    Patience {
        case: LONGEST_CASE.min(limit / 4),
        // Two workers get through this in under half the limit.
        total: (limit * 4 / 5).saturating_sub(failed_for.unwrap_or_default()),
        at_once: failed_for.is_some(),
    }
}

/// Whether it is a planned group with too few cases to keep the workers busy.
pub fn is_thin(group: &Group, jobs: usize) -> bool {
    !group.is_listed() && !group.info.is_searched && jobs > 1 && group.count() <= jobs as u64
}

/// The tallies of these groups, by their ids. It is the turn of the first. A later one that errs or nears the limit is
/// left for its own turn, so that only one time limit is ever confirmed.
pub fn side_by_side(
    programs: &Programs,
    runner: &Runner,
    groups: &[(&Group, Policy)],
) -> HashMap<usize, Tally> {
    let limit = runner.limits.time;
    let later = Patience { case: limit / 2, total: limit, at_once: true };
    let run = |(group, policy): &(&Group, Policy)| {
        let patience = (group.info.id != groups[0].0.info.id).then_some(later);
        let tally =
            run_group(programs, runner, group, &Policy { patience, ..policy.clone() }, &|_| ()).ok()?;
        (!tally.gave_up).then_some((group.info.id, tally))
    };
    parallel::map(programs.environment.jobs, groups, run).into_iter().flatten().collect()
}
