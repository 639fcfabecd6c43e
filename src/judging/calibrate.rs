//! Derives a time limit from a problem's submissions, by running them on this machine.

use std::time::Duration;

use anyhow::Result;

use super::grade::{Grader, Totals};
use super::programs::Programs;
use super::run_group::Policy;
use super::suite::Suite;
use crate::execution::Environment;
use crate::model::Verdict;
use crate::problems::import::Timing;
use crate::problems::{ExampleSubmission, Problem};

/// The limit under which the right submissions are timed.
const GENEROUS: Duration = Duration::from_secs(30);

/// A limit is lowered only where this much lies between a right submission and a slow one.
const CLEAR_GAP: f64 = 1.5;

pub struct Derived {
    pub limit: Duration,
    /// Of the right submissions, on any one case.
    pub slowest: Duration,
}

/// None if no right submission passes. `is_timed` tells by its index whether a submission may count.
pub fn time_limit(
    environment: &Environment,
    mut problem: Problem,
    timing: Timing,
    is_timed: impl Fn(usize) -> bool,
) -> Result<Option<Derived>> {
    let times = |problem: &Problem, verdict: Verdict| {
        let (programs, suite) = (Programs::build(environment, problem)?, Suite::listed(problem.listed()?));
        let submissions = problem.submissions.iter().enumerate();
        let wanted =
            submissions.filter(|(index, submission)| is_timed(*index) && submission.verdicts == [verdict]);
        anyhow::Ok(
            wanted
                .filter_map(|(_, submission)| passing_time(&programs, &suite, submission))
                .collect::<Vec<_>>(),
        )
    };
    problem.limits.time = GENEROUS;
    let Some(slowest) = times(&problem, Verdict::Accepted)?.into_iter().max() else { return Ok(None) };
    let steps = slowest.mul_f64(timing.margin).div_duration_f64(timing.step).ceil().max(1.0);
    problem.limits.time = timing.step.mul_f64(steps);

    // This machine or its interpreters may differ from the contest's so much that a slow submission passes.
    let too_slow =
        times(&problem, Verdict::TimeLimit)?.into_iter().filter(|time| *time > slowest.mul_f64(CLEAR_GAP));
    let between =
        |slow: Duration| Duration::from_secs_f64((slow.as_secs_f64() * slowest.as_secs_f64()).sqrt());
    let lowered = too_slow.min().map(between).filter(|limit| *limit >= Duration::from_millis(50));
    Ok(Some(Derived { limit: lowered.unwrap_or(problem.limits.time), slowest }))
}

/// Its time on its slowest case, if it passes them all. Any fault is for `judge check` to report.
fn passing_time(programs: &Programs, suite: &Suite, submission: &ExampleSubmission) -> Option<Duration> {
    let runner = programs.build_solution(&submission.file).ok()?;
    let policy = Policy {
        stop_at_first_failure: true,
        confirm_limits: false,
        ..Policy::new(programs.environment.jobs)
    };
    let grading = Grader { policy, ..Grader::new(programs, &runner) }.grade(&suite.groups).ok()?;
    grading.failure.is_none().then(|| Totals::of(&grading.groups).slowest)
}
