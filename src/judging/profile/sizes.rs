//! Inputs of rising size, several of each, for as long as they are quick to run.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;

use crate::inputs::Domain;
use crate::judging::group::{Cases, Generated, Group};
use crate::judging::programs::{GeneratorArguments, Programs};
use crate::judging::suite::Suite;
use crate::model::{Input, Interface, Value, units};

/// The styles that break solutions, as the largest cases have them.
const DRAWN_STYLES: u64 = 12;
const SEEDS_A_GENERATOR: u64 = 2;
/// How many cases of a group are looked at, where sizes cannot be ordered.
const MOST_FOUND: usize = 60;
const LEAST_STEPS: f64 = 12.0;
/// No size is tried at which one call is expected to take longer.
const LONGEST_CALL: Duration = Duration::from_millis(600);
/// The ratio of two shorter times may be noise.
const RELIABLE: Duration = Duration::from_micros(50);

#[derive(Serialize)]
pub struct Point {
    pub size: u64,
    #[serde(rename = "time_ms", serialize_with = "units::in_ms")]
    pub time: Duration,
    #[serde(rename = "reference_time_ms", serialize_with = "units::in_ms")]
    pub reference_time: Option<Duration>,
}

/// Inputs of one size.
pub struct Step {
    pub size: u64,
    pub inputs: Vec<Input>,
    pub expected: Vec<Option<Value>>,
    /// For each input, the place of its style.
    pub styles: Vec<usize>,
}

pub struct Sizes<'a> {
    programs: &'a Programs<'a>,
    pub size_name: String,
    pub largest: u64,
    /// False where only the examples and the user's cases are there, which say nothing of the largest input.
    pub is_largest_known: bool,
    source: Source,
}

enum Source {
    Made(Box<Maker>),
    /// The cases that a submit runs, sorted by size, with the largest first.
    Found(Vec<Step>),
}

struct Maker {
    domain: Domain,
    /// None for one that has been dropped.
    styles: Vec<Option<Style>>,
    last_size: Option<u64>,
}

enum Style {
    Drawn(u64),
    Generated(Generated, u64),
}

impl Point {
    fn slower(&self) -> Duration {
        self.time.max(self.reference_time.unwrap_or_default())
    }
}

impl Step {
    pub fn of(size: u64, inputs: Vec<Input>, expected: Vec<Option<Value>>) -> Self {
        Self { size, styles: (0..inputs.len()).collect(), inputs, expected }
    }
}

impl<'a> Sizes<'a> {
    /// `is_dear`: each run costs a process, so there should be fewer.
    pub fn new(programs: &'a Programs<'a>, is_dear: bool) -> Result<Self> {
        let problem = programs.problem;
        let groups = Suite::full(programs, problem.listed()?, 0)?.groups;
        let is_made = problem.interface != Interface::Stdio && groups.iter().any(|group| !group.is_listed());
        let Some(domain) = Domain::new(&problem.constraints).ok().filter(|_| is_made) else {
            let steps = found(programs, &groups)?;
            let largest = steps.first().map_or(0, |step| step.size);
            let is_largest_known = groups.iter().any(|group| !group.info.kind.is_open())
                && problem.constraints.lines().is_empty();
            return Ok(Self {
                programs,
                size_name: "input length".to_owned(),
                largest,
                is_largest_known,
                source: Source::Found(steps),
            });
        };
        let mut styles = Vec::new();
        // Where a submit draws nothing from the constraints, they do not state every promise.
        if groups.iter().any(|group| !matches!(group.cases, Cases::Listed(_) | Cases::Generator(_))) {
            styles.extend((0..DRAWN_STYLES).step_by(if is_dear { 3 } else { 1 }).map(Style::Drawn));
        }
        for group in groups {
            if let Cases::Generator(generated) = group.cases {
                let seeds = 0..if styles.is_empty() { DRAWN_STYLES / 2 } else { SEEDS_A_GENERATOR };
                styles.extend(seeds.map(|index| Style::Generated(generated.clone(), index)));
            }
        }
        let (size_name, largest) = (domain.size_name(), *domain.sizes().end());
        let maker = Maker { domain, styles: styles.into_iter().map(Some).collect(), last_size: None };
        Ok(Self {
            programs,
            size_name,
            largest,
            is_largest_known: true,
            source: Source::Made(Box::new(maker)),
        })
    }

    /// The inputs to time after `points`. None past the largest, and where they would take long.
    pub fn next(&mut self, points: &[Point]) -> Result<Option<Step>> {
        let maker = match &mut self.source {
            // These sizes leave gaps too wide to guess across, so the time limit bounds the next call.
            Source::Found(steps) => {
                return Ok(steps
                    .pop()
                    .filter(|_| points.last().is_none_or(|last| last.slower() <= LONGEST_CALL)));
            }
            Source::Made(maker) => maker,
        };
        let least = (*maker.domain.sizes().start()).max(1).min(self.largest);
        while maker.last_size != Some(self.largest) {
            let size = maker.last_size.map_or(least, |last| size_after(last, least, self.largest, points));
            if !is_affordable(points, size) {
                break;
            }
            maker.last_size = Some(size);
            let step = maker.make(self.programs, size)?;
            if !step.inputs.is_empty() {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// From now on makes only these styles, unless none is named.
    pub fn narrow(&mut self, kept: &[usize]) {
        if let (Source::Made(maker), [_, ..]) = (&mut self.source, kept) {
            for (place, style) in maker.styles.iter_mut().enumerate() {
                // A generator is there for the inputs that are hard at full size, so it always keeps one seed.
                style.take_if(|style| !kept.contains(&place) && !matches!(style, Style::Generated(_, 0)));
            }
        }
    }
}

impl Maker {
    fn make(&self, programs: &Programs, size: u64) -> Result<Step> {
        let (mut places, mut inputs) = (Vec::new(), Vec::new());
        for (place, style) in self.styles.iter().enumerate() {
            let input = match style {
                Some(Style::Drawn(index)) => self.domain.sized(size, 0, *index),
                Some(Style::Generated(generated, index))
                    if generated.sizes.contains(&size) && i32::try_from(size).is_ok() =>
                {
                    let order = GeneratorArguments { size, ..generated.arguments_for(*index) };
                    Some(generated.generator.generate(programs.problem, order, programs.cache(true))?)
                }
                _ => None,
            };
            if let Some(input) = input.filter(|input| is_near(self.domain.size(input), size)) {
                places.push(place);
                inputs.push(input);
            }
        }
        let objections = programs.objections(&inputs, false)?;
        let valid =
            places.into_iter().zip(inputs).zip(objections).filter(|(_, objection)| objection.is_none());
        let (styles, inputs): (Vec<_>, Vec<_>) = valid.map(|(made, _)| made).unzip();
        Ok(Step { size, expected: programs.expected(&inputs, false)?, inputs, styles })
    }
}

/// Whether an input of one size can stand for the other.
pub fn is_near(size: u64, other: u64) -> bool {
    size.abs_diff(other) <= size.max(other) / 8
}

/// Of each doubling in length, the longest cases. The length is in words for a program, and else in items.
fn found(programs: &Programs, groups: &[Group]) -> Result<Vec<Step>> {
    const MOST_A_STEP: usize = 3;
    let length = |value: &Value| match value.as_bytes() {
        Some(text) => text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).count(),
        None => value.weight(),
    };
    let mut doublings: BTreeMap<u32, Vec<(u64, Input, Option<Value>)>> = BTreeMap::new();
    for group in groups {
        let mut items = group.items().take(MOST_FOUND);
        while let Some(batch) = group.batch(programs, &mut items, true)? {
            for (input, expected) in batch.inputs.into_iter().zip(batch.expected) {
                let size = input.iter().map(length).sum::<usize>().max(1) as u64;
                let cases = doublings.entry(size.ilog2()).or_default();
                cases.insert(cases.partition_point(|(other, ..)| *other >= size), (size, input, expected));
                cases.truncate(MOST_A_STEP);
            }
        }
    }
    let step = |cases: Vec<(u64, Input, Option<Value>)>| {
        let longest = cases[0].0;
        let near = cases.into_iter().filter(|(size, ..)| is_near(*size, longest));
        let (inputs, expected) = near.map(|(_, input, expected)| (input, expected)).unzip();
        Step::of(longest, inputs, expected)
    };
    Ok(doublings.into_values().rev().map(step).collect())
}

/// The power of the size by which the time last grew, or 1 if it grew by less.
fn latest_power(points: &[Point]) -> f64 {
    match points {
        [.., before, last] if last.slower() > RELIABLE => {
            let times = last.slower().as_secs_f64() / before.slower().as_secs_f64().max(1e-9);
            times.log(last.size as f64 / before.size as f64).max(1.0)
        }
        _ => 1.0,
    }
}

fn is_affordable(points: &[Point], size: u64) -> bool {
    let (Some(first), Some(last)) = (points.first(), points.last()) else { return true };
    // The first time is mostly a fixed cost, such as a program's start.
    let growing = last.slower().saturating_sub(first.slower()).as_secs_f64();
    let expected = growing * (size as f64 / last.size as f64).powf(latest_power(points));
    expected.max(last.slower().as_secs_f64()) <= LONGEST_CALL.as_secs_f64()
}

/// At most twice `last`, and less where the range is narrow or the time would rise more than fivefold.
fn size_after(last: u64, least: u64, largest: u64, points: &[Point]) -> u64 {
    let even = (largest as f64 / least as f64).powf(1.0 / LEAST_STEPS);
    let factor = even.min(2.0).min(5_f64.powf(1.0 / latest_power(points)));
    let size = ((last as f64 * factor).round() as u64).max(last + 1);
    // Two sizes that are close tell little, and noise between them would look like steep growth.
    if size as f64 * factor.powf(0.4) >= largest as f64 { largest } else { size }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The points that a solution with these seconds would give.
    fn climb(largest: u64, seconds: fn(f64) -> f64) -> Vec<Point> {
        let (mut points, mut size) = (Vec::new(), 1);
        while is_affordable(&points, size) {
            points.push(Point {
                size,
                time: Duration::from_secs_f64(seconds(size as f64)),
                reference_time: None,
            });
            if size == largest {
                break;
            }
            size = size_after(size, 1, largest, &points);
        }
        points
    }

    #[test]
    fn a_quick_solution_reaches_the_largest_size() {
        for largest in [8, 150, 100_000, 1 << 62] {
            let points = climb(largest, |_| 1e-6);
            assert_eq!(points.last().unwrap().size, largest);
            assert!((7..=64).contains(&points.len()), "{largest}: {}", points.len());
        }
    }

    #[test]
    fn steep_growth_is_stopped_before_it_takes_long() {
        let steep: [fn(f64) -> f64; 3] = [|n| 1e-7 * n * n, |n| 1e-7 * n.powi(3), |n| 1e-7 * 1.6_f64.powf(n)];
        for seconds in steep {
            let last = climb(100_000, seconds).pop().unwrap().time.as_secs_f64();
            assert!((0.05..1.5).contains(&last), "{last}");
        }
    }
}
