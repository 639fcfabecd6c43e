//! How a solution's time grows with the size of its input, beside the reference's.

mod estimate;
mod fit;
mod sizes;
mod timing;

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde::Serialize;

pub use estimate::{Estimate, Prospect};
pub use fit::Growth;
pub use sizes::Point;

use super::failure::Failure;
use super::group::{Cases, Group};
use super::programs::Programs;
use crate::execution::Runner;
use crate::model::Verdict;
use sizes::{Sizes, Step};
use timing::Timer;

/// Large inputs can take longer to make and to pass around than to solve. The sizes stop rising before this.
const LONGEST_CLIMB: Duration = Duration::from_secs(15);
/// A size that is done sooner is never the reason for a long wait.
const QUICK_STEP: Duration = Duration::from_secs(1);

#[derive(Default, Serialize)]
pub struct Profile {
    /// What a size counts, such as "n" or "nums.length".
    pub size: Option<String>,
    pub points: Vec<Point>,
    /// None where too few sizes could be timed.
    pub growth: Option<Growth>,
    pub reference_growth: Option<Growth>,
    #[serde(rename = "outlook")]
    pub estimate: Option<Estimate>,
    /// Reasons to trust the figures less.
    pub warnings: Vec<String>,
}

/// The speed of a wrong solution says nothing, so its failure is given instead. `progress` is told each size.
pub fn profile(
    programs: &Programs,
    runner: &Runner,
    progress: &dyn Fn(u64),
) -> Result<Result<Profile, Box<Failure>>> {
    let mut timer = Timer::new(programs, runner.clone());
    let is_slow = |failure: &Failure| failure.verdict() == Verdict::TimeLimit && !failure.fault.while_loading;
    let examples = Group::from(programs.problem.examples()?);
    if let Some(batch) = examples.batch(programs, &mut examples.items(), true)?
        && let Err(failure) = timer.check(&examples.info, &Step::of(0, batch.inputs, batch.expected))?
        && !is_slow(&failure)
    {
        return Ok(Err(Box::new(Failure { case: examples.label(failure.index), ..*failure })));
    }

    let mut sizes = Sizes::new(programs, timer.runner.costs_a_process())?;
    let (mut too_slow_at, started, mut climbed) = (None, Instant::now(), Duration::ZERO);
    while let Some(step) = sizes.next(&timer.points())? {
        let size = step.size;
        progress(size);
        let group = Group::generated(&format!("{} = {size}", sizes.size_name), Cases::Inputs(Vec::new()));
        match timer.add(&group.info, step)? {
            Ok(slowest_styles) => sizes.narrow(&slowest_styles),
            Err(failure) if is_slow(&failure) => {
                too_slow_at = Some(size);
                break;
            }
            Err(failure) => return Ok(Err(failure)),
        }
        let last_step = started.elapsed() - climbed;
        climbed += last_step;
        if last_step > QUICK_STEP && climbed + 2 * last_step > LONGEST_CLIMB {
            break;
        }
    }
    timer.repeat()?;
    let points = timer.points();
    if points.is_empty() && too_slow_at.is_none() {
        bail!(
            "{} has no inputs to time; add cases, or a reference with constraints or a generator",
            programs.problem.id
        );
    }

    let series = |time: fn(&Point) -> Option<f64>| -> Vec<(f64, f64)> {
        points.iter().filter_map(|point| Some((point.size as f64, time(point)?))).collect()
    };
    let growth = Growth::of(&series(|point| Some(point.time.as_secs_f64())));
    let reference_growth = Growth::of(&series(|point| Some(point.reference_time?.as_secs_f64())));
    let estimate = Estimate::new(
        points.last(),
        growth.as_ref(),
        too_slow_at,
        sizes.is_largest_known.then_some(sizes.largest),
        runner.limits.time,
    );
    let warnings = doubts(&timer.runner, &points, growth.as_ref(), timer.was_disturbed());
    Ok(Ok(Profile {
        size: Some(sizes.size_name),
        points,
        growth,
        reference_growth,
        estimate: Some(estimate),
        warnings,
    }))
}

fn doubts(runner: &Runner, points: &[Point], growth: Option<&Growth>, was_disturbed: bool) -> Vec<String> {
    /// Over a narrower span of sizes, the fixed cost of a call can hide all the rest.
    const WIDE_SPAN: u64 = 30;
    let is_flat = growth.is_some_and(Growth::is_flat);
    let is_narrow =
        points.first().zip(points.last()).is_some_and(|(least, most)| most.size / WIDE_SPAN < least.size);
    let doubts = [
        (was_disturbed, "Repeats took very different times. If the machine is busy, try again later."),
        (is_flat && is_narrow, "All sizes here are close together, so a fixed cost may hide some growth."),
        (
            is_flat && runner.entry.is_none(),
            "The times include the program's start, which may hide some growth.",
        ),
        (
            runner.is_isolated,
            "The file keeps state between calls, or its answers vary, so each call was timed in a fresh process.",
        ),
    ];
    doubts.iter().filter(|(holds, _)| *holds).map(|(_, doubt)| (*doubt).to_owned()).collect()
}
