//! Runs fewer large inputs where the reference is slow on them.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::group::{Cases, Group};
use super::programs::Programs;
use super::search::Costs;
use crate::inputs::Domain;
use crate::model::{Input, units};
use crate::problems::Kind;
use crate::system::parallel;

/// A whole submit takes some thirty times the largest case. Below this, that is still worth the wait.
const SLOW: Duration = Duration::from_millis(350);
/// The reference's time on the large inputs of one group.
const ALLOWANCE: f64 = 1.5;
/// An input that costs this share of the largest is always run.
const CHEAP: f64 = 0.005;
/// How many of the largest inputs are timed. One alone may be quick by its style.
const TIMED: u64 = 2;

#[derive(Clone)]
pub struct Thrift {
    domain: Arc<Domain>,
    /// The reference's time on the largest input, and what that input is guessed to cost.
    time: Duration,
    steps: f64,
}

impl Thrift {
    /// None where the reference is quick, or the spec has chosen its own groups. The time is cached, so that later
    /// submits run the same cases.
    pub fn measure(programs: &Programs, groups: &[Group]) -> Result<Option<Self>> {
        let largest = groups.iter().find(|group| group.usual_kind == Some(Kind::Largest));
        let (Some(reference), Some(Group { cases: Cases::Drawn { domain, draw, seed, .. }, .. })) =
            (&programs.reference, largest)
        else {
            return Ok(None);
        };
        let measure = |&index: &u64| {
            let Some(values) = draw.input(domain, *seed, index) else { return Ok(None) };
            let (steps, input) =
                (Costs::new(domain).of_input(domain, &values), programs.problem.input_of(values));
            let time = programs
                .is_valid(&input)?
                .then(|| reference.time_on(&programs.environment.builder.cache, input));
            anyhow::Ok(time.transpose()?.map(|time| Self { domain: domain.clone(), time, steps }))
        };
        let measured = parallel::map(programs.environment.jobs, &Vec::from_iter(0..TIMED), measure);
        let measured = measured.into_iter().collect::<Result<Vec<_>>>()?;
        Ok(measured.into_iter().flatten().max_by_key(|it| it.time).filter(|it| it.time > SLOW))
    }

    /// How many of the largest inputs a group may have.
    pub fn large_cases(&self) -> usize {
        let least = if self.time.as_secs_f64() > 2.0 * ALLOWANCE { 1 } else { TIMED as usize };
        ((ALLOWANCE / self.time.as_secs_f64()) as usize).max(least)
    }

    /// The cases of a planned group that are to run: the cheap ones, and the first dear ones. None for all.
    pub fn affordable(&self, group: &Group) -> Option<BTreeSet<u64>> {
        let mut left = match group.usual_kind? {
            Kind::Largest => return Some((0..group.count().min(self.large_cases() as u64)).collect()),
            Kind::Smallest => return None,
            Kind::Edges => self.large_cases() as f64,
            Kind::Random => 0.5,
        };
        let costs = Costs::new(&self.domain);
        let share = |input: &Input| (costs.of_input(&self.domain, input) / self.steps).min(1.0);
        let is_affordable = |&index: &u64| {
            let share = match &group.cases {
                Cases::Inputs(inputs) => share(&inputs[index as usize]),
                Cases::Drawn { domain, draw, seed, .. } => {
                    draw.input(domain, *seed, index).map_or(0.0, |it| share(&it))
                }
                _ => 0.0,
            };
            let fits = share <= left;
            left -= if fits && share > CHEAP { share } else { 0.0 };
            fits || share <= CHEAP
        };
        Some((0..group.count()).filter(is_affordable).collect())
    }

    pub fn warning(&self) -> String {
        format!(
            "the reference takes {} on the largest input, so fewer large cases ran; for them all, attach a faster one \
             with `judge reference`",
            units::duration(self.time)
        )
    }
}
