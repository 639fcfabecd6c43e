//! Which generated cases a solution fails, and how.

use std::time::Duration;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};

use crate::judging::grade::{Grading, Group, Mark, Policy, Supply, sample, sweep};
use crate::judging::jury::{Helper, Jury, Runner};
use crate::problems::ProgramFile;
use crate::system::storage::Key;

/// The CPU time for one group. Less only makes for less evidence.
const MISTAKE_BUDGET: Duration = Duration::from_secs(1);
const SOLUTION_BUDGET: Duration = Duration::from_millis(150);

#[derive(Serialize, Deserialize)]
pub struct Survey {
    pub(super) groups: Vec<Surveyed>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Surveyed {
    pub name: String,
    pub is_enumerated: bool,
    pub marks: Vec<Mark>,
}

impl From<&Grading> for Survey {
    fn from(grading: &Grading) -> Self {
        let generated = grading.groups.iter().filter(|group| !group.is_listed);
        let surveyed = generated.map(|group| Surveyed {
            name: group.name.clone(),
            is_enumerated: false,
            marks: group.marks.clone(),
        });
        Self { groups: surveyed.collect() }
    }
}

impl Survey {
    /// For a solution that has not been through `groups`.
    pub fn of_solution(jury: &Jury, runner: &Runner, groups: &[Group]) -> Result<Self> {
        Self::take(jury, runner, groups, jury.session.jobs, SOLUTION_BUDGET)
    }

    pub(super) fn of_mistake(jury: &Jury, file: &ProgramFile, groups: &[Group], seed: u64) -> Result<Self> {
        let (session, problem) = (jury.session, jury.problem);
        let key = problem
            .programs()
            .fold(Key::new(env!("SOURCE_FINGERPRINT")), |key, program| key.with(&program.source.text))
            .with(jury.reference.as_ref().map(Helper::key).map(|key| key.name()).unwrap_or_default())
            .with(&problem.spec.text)
            .with(&file.source.text)
            .with(format!("{:?} {seed}", file.function));
        if let Some(survey) =
            session.builder.cache.note(key).and_then(|note| serde_json::from_slice(&note).ok())
        {
            return Ok(survey);
        }
        let runner = jury
            .candidate(file)
            .map_err(|error| anyhow!("the mistake {} does not build: {error}", file.label()))?;
        let survey = Self::take(jury, &runner, groups, 1, MISTAKE_BUDGET)?;
        session.builder.cache.keep_note(key, &serde_json::to_vec(&survey)?);
        Ok(survey)
    }

    fn take(jury: &Jury, runner: &Runner, groups: &[Group], jobs: usize, budget: Duration) -> Result<Self> {
        let survey = |group: &Group| {
            let only = runner.costs_a_process().then(|| [sample(group.count()), [].into()]);
            let policy = Policy { confirm_limits: false, budget: Some(budget), only, ..Policy::new(jobs) };
            let marks = sweep(jury, runner, group, &policy, &|_| ())?.marks;
            Ok(Surveyed {
                name: group.name.clone(),
                is_enumerated: matches!(group.supply, Supply::All { .. }),
                marks,
            })
        };
        Ok(Self {
            groups: groups.iter().filter(|group| !group.is_listed()).map(survey).collect::<Result<_>>()?,
        })
    }
}
