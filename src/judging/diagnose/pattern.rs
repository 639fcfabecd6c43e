//! Which generated cases a solution fails, and how.

use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};

use crate::execution::Runner;
use crate::judging::group::{Group, sample};
use crate::judging::policy::Policy;
use crate::judging::programs::Programs;
use crate::judging::run_group::run_group;
use crate::judging::tally::Mark;
use crate::problems::ProgramFile;

/// The CPU time for one group. Less only makes for less evidence.
const MISTAKE_BUDGET: Duration = Duration::from_secs(1);
const SOLUTION_BUDGET: Duration = Duration::from_millis(150);

/// The marks of each generated group, in the suite's order.
#[derive(Serialize, Deserialize)]
pub struct FailurePattern(pub Vec<Vec<Mark>>);

impl FailurePattern {
    /// For a solution that has not been through `groups`.
    pub fn of_solution(programs: &Programs, runner: &Runner, groups: &[Group]) -> Result<Self> {
        Self::take(programs, runner, groups, programs.environment.jobs, SOLUTION_BUDGET)
    }

    pub(in crate::judging) fn of_mistake(
        programs: &Programs,
        file: &ProgramFile,
        groups: &[Group],
        seed: u64,
    ) -> Result<Self> {
        let environment = programs.environment;
        let key = programs.key().with(&file.source.text).with(format!("{:?} {seed}", file.function));
        if let Some(pattern) =
            environment.builder.cache.note(key).and_then(|note| serde_json::from_slice(&note).ok())
        {
            return Ok(pattern);
        }
        let runner = programs
            .build_solution(file)
            .map_err(|error| anyhow!("the mistake {} does not build: {error}", file.label()))?;
        let pattern = Self::take(programs, &runner, groups, 1, MISTAKE_BUDGET)?;
        environment.builder.cache.keep_note(key, &serde_json::to_vec(&pattern)?);
        Ok(pattern)
    }

    fn take(
        programs: &Programs,
        runner: &Runner,
        groups: &[Group],
        jobs: usize,
        budget: Duration,
    ) -> Result<Self> {
        let marks = |group: &Group| {
            let only = runner.costs_a_process().then(|| vec![sample(group.count())]);
            let policy = Policy { confirm_limits: false, budget: Some(budget), only, ..Policy::new(jobs) };
            Ok(run_group(programs, runner, group, &policy, &|_| ())?.marks)
        };
        groups.iter().filter(|group| !group.is_listed()).map(marks).collect::<Result<_>>().map(Self)
    }
}
