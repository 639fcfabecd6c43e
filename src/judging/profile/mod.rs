//! How a solution's time grows with the size of its input, beside the reference's.

mod fit;
mod ladder;
mod outlook;
mod timing;

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

pub use fit::Growth;
pub use outlook::{Outlook, Prospect};
pub use timing::Point;

use crate::judging::grade::{Failure, Group, Miss, Supply};
use crate::judging::jury::{Jury, Runner};
use crate::judging::review::{self, Request};
use crate::languages::BuildError;
use crate::model::verdict::Verdict;
use crate::problems::session::Session;
use crate::problems::{EXAMPLES, ListedGroup, Problem};
use crate::system::parallel;
use ladder::{Ladder, Rung};
use timing::Bench;

/// Large inputs can take longer to make and to pass around than to solve. The sizes stop rising before this.
const LONGEST_CLIMB: Duration = Duration::from_secs(15);
/// A size that is done sooner is never the reason for a long wait.
const QUICK_RUNG: Duration = Duration::from_secs(1);

pub struct Profile {
    pub problem: Problem,
    pub language: &'static str,
    pub finding: Finding,
}

pub enum Finding {
    CompileError(String),
    /// The speed of a wrong solution says nothing, so there are no figures.
    Rejected(Box<Failure>),
    Measured(Box<Curve>),
}

pub struct Curve {
    /// What a size counts, such as "n" or "nums.length".
    pub size_name: String,
    pub points: Vec<Point>,
    /// None where too few sizes could be timed.
    pub growth: Option<Growth>,
    pub reference_growth: Option<Growth>,
    pub outlook: Outlook,
    /// Reasons to trust the figures less.
    pub doubts: Vec<String>,
}

impl Finding {
    pub fn rejection(&self) -> Option<Verdict> {
        match self {
            Self::CompileError(_) => Some(Verdict::CompileError),
            Self::Rejected(failure) => Some(failure.miss.verdict()),
            Self::Measured(_) => None,
        }
    }
}

/// `observer` is told each size as its turn comes.
pub fn profile(session: &Session, request: &Request, observer: &dyn Fn(u64)) -> Result<Profile> {
    let (file, language) = request.solution(session)?;
    let problem = request.problem(session, &file, language)?;
    ensure!(!request.sealed.contains(&problem.id), review::refusal(&problem.id, "`judge profile`"));
    let recipe = request.recipe(&problem, &file, language);
    session.builder.toolchain(language)?;
    let finding = match parallel::both(|| Jury::build(session, &problem), || Runner::build(session, &recipe))
    {
        (Err(error), _) | (_, Err(BuildError::Cannot(error))) => return Err(error),
        (_, Err(BuildError::Compile(message))) => Finding::CompileError(message),
        (Ok(jury), Ok(mut runner)) => {
            jury.settle_layout(&mut runner)?;
            measure(&jury, &runner, observer)?
        }
    };
    Ok(Profile { problem, language: language.language.name(), finding })
}

fn measure(jury: &Jury, runner: &Runner, observer: &dyn Fn(u64)) -> Result<Finding> {
    let mut bench = Bench::new(jury, runner);
    let is_slow = |miss: &Miss| miss.verdict() == Verdict::TimeLimit && !miss.fault.while_loading;
    let examples =
        Group::from(ListedGroup { name: EXAMPLES.to_owned(), points: None, cases: jury.problem.examples()? });
    if let Some(batch) = examples.batch(jury, &mut examples.items(), true)?
        && let Err(miss) = bench.check(&Rung::of(0, batch.inputs, batch.expected))?
        && !is_slow(&miss)
    {
        return Ok(Finding::Rejected(Box::new(Failure::new(&examples, *miss))));
    }

    let mut ladder = Ladder::new(jury, runner.costs_a_process())?;
    let (mut too_slow_at, started, mut climbed) = (None, Instant::now(), Duration::ZERO);
    while let Some(rung) = ladder.next(&bench.points())? {
        let size = rung.size;
        observer(size);
        match bench.add(rung)? {
            Ok(slowest_styles) => ladder.narrow(&slowest_styles),
            Err(miss) if is_slow(&miss) => {
                too_slow_at = Some(size);
                break;
            }
            Err(miss) => {
                let group = Group::new(&format!("{} = {size}", ladder.size_name), Supply::Inputs(Vec::new()));
                return Ok(Finding::Rejected(Box::new(Failure::new(&group, *miss))));
            }
        }
        let last_rung = started.elapsed() - climbed;
        climbed += last_rung;
        if last_rung > QUICK_RUNG && climbed + 2 * last_rung > LONGEST_CLIMB {
            break;
        }
    }
    bench.repeat()?;
    let points = bench.points();
    if points.is_empty() && too_slow_at.is_none() {
        bail!(
            "{} has no inputs to time; add cases, or a reference with constraints or a generator",
            jury.problem.id
        );
    }

    let series = |time: fn(&Point) -> Option<f64>| -> Vec<(f64, f64)> {
        points.iter().filter_map(|point| Some((point.size as f64, time(point)?))).collect()
    };
    let growth = Growth::of(&series(|point| Some(point.time.as_secs_f64())));
    let reference_growth = Growth::of(&series(|point| Some(point.reference_time?.as_secs_f64())));
    let outlook =
        Outlook::new(points.last(), growth.as_ref(), too_slow_at, ladder.largest, runner.limits().time);
    let doubts = doubts(runner, &points, growth.as_ref(), bench.was_disturbed());
    let curve = Curve { size_name: ladder.size_name, points, growth, reference_growth, outlook, doubts };
    Ok(Finding::Measured(Box::new(curve)))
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
            runner.keeps_state(),
            "The file keeps state between calls, so each call was timed in a fresh process.",
        ),
    ];
    doubts.iter().filter(|(holds, _)| *holds).map(|(_, doubt)| (*doubt).to_owned()).collect()
}
