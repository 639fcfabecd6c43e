//! Times a solution and the reference on the same inputs.
//!
//! Noise only ever adds time, so an input's time is the least of its runs. A limit holds for every input, so a
//! size's time is the worst of its inputs.

use std::cell::Cell;
use std::cmp::Reverse;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::ladder::Rung;
use crate::judging::grade::Miss;
use crate::judging::jury::{Jury, Runner};
use crate::model::value::{Input, Value};

/// Past this time of a call, or this weight of a rung, only the slowest styles go on.
const DEAR_CALL: Duration = Duration::from_millis(15);
const HEAVY_RUNG: usize = 300_000;
const STYLES_KEPT: usize = 3;
/// The repeats go over all sizes in turn, so that a busy moment or a late optimiser touches all alike.
const MOST_PASSES: usize = 10;
const REPEATING: Duration = Duration::from_millis(1500);
/// Calls shorter than this are repeated this often even when the time for it is up, since they are the noisy ones.
const BRIEF_CALL: Duration = Duration::from_millis(2);
const LEAST_PASSES: usize = 3;
/// For shorter calls, running all inputs at once costs less than picking some.
const INSTANT_CALL: Duration = Duration::from_micros(200);
/// The ratio of two times of one input that shows a disturbance.
const STRAY: f64 = 1.4;

pub struct Point {
    pub size: u64,
    pub time: Duration,
    pub reference_time: Option<Duration>,
}

pub struct Bench<'a> {
    jury: &'a Jury<'a>,
    runner: &'a Runner,
    timed: Vec<Timed>,
    stopwatch: Stopwatch,
}

/// Counts the repeats of calls long enough to be interrupted, and those that were far from their best time.
#[derive(Default)]
struct Stopwatch {
    repeats: Cell<u32>,
    strays: Cell<u32>,
}

struct Timed {
    size: u64,
    inputs: Vec<Input>,
    /// Whether the inputs cost little to pass to a solution.
    is_light: bool,
    times: Vec<Duration>,
    /// Empty without a reference.
    reference_times: Vec<Duration>,
}

impl Point {
    pub(super) fn slower(&self) -> Duration {
        self.time.max(self.reference_time.unwrap_or_default())
    }
}

impl<'a> Bench<'a> {
    pub fn new(jury: &'a Jury<'a>, runner: &'a Runner) -> Self {
        Self { jury, runner, timed: Vec::new(), stopwatch: Stopwatch::default() }
    }

    pub fn points(&self) -> Vec<Point> {
        let point = |timed: &Timed| Point {
            size: timed.size,
            time: worst(&timed.times),
            reference_time: timed.reference_times.iter().max().copied(),
        };
        self.timed.iter().map(point).collect()
    }

    /// Whether the same input often took very different times.
    pub fn was_disturbed(&self) -> bool {
        const BY_CHANCE: u32 = 2;
        self.stopwatch.strays.get() > BY_CHANCE + self.stopwatch.repeats.get() / 5
    }

    /// The time of each input, or the first that fails in a process of its own too.
    pub fn check(&self, rung: &Rung) -> Result<Result<Vec<Duration>, Box<Miss>>> {
        let mut times = Vec::new();
        while times.len() < rung.inputs.len() {
            for attempt in self.runner.run(&rung.inputs[times.len()..], &|_| false)? {
                let (index, mut time) = (times.len(), attempt.time);
                let (input, expected) = (&rung.inputs[index], &rung.expected[index]);
                if let Some(suspected) = Miss::of(self.jury, index as u64, input, expected, attempt)? {
                    let (alone, prints) = self.runner.alone(input)?;
                    time = alone.time;
                    if let Some(miss) = Miss::of(self.jury, index as u64, input, expected, alone)? {
                        let stands = miss.actual.is_none() || self.jury.stands_by(input, expected)?;
                        ensure!(stands, "the reference keeps state between calls; fix it");
                        return Ok(Err(Box::new(Miss { prints: Some(prints), ..miss })));
                    }
                    if !suspected.verdict().is_limit() {
                        self.runner.isolate_cases();
                    }
                }
                times.push(time);
            }
        }
        Ok(Ok(times))
    }

    /// Checks and times a rung. Gives the styles worth going on with, or none while all are cheap.
    pub fn add(&mut self, rung: Rung) -> Result<Result<Vec<usize>, Box<Miss>>> {
        let times = match self.check(&rung)? {
            Ok(times) => times,
            Err(miss) => return Ok(Err(miss)),
        };
        let Rung { size, inputs, mut styles, .. } = rung;
        let reference_times =
            self.jury.reference.iter().flat_map(|_| vec![Duration::MAX; inputs.len()]).collect();
        let is_light = inputs.iter().flatten().map(Value::weight).sum::<usize>() <= HEAVY_RUNG;
        let mut timed = Timed { size, inputs, is_light, times, reference_times };
        let fixed_cost = self.timed.first().map_or(worst(&timed.times), |first| worst(&first.times));
        // The sizes to come are planned from this time, which had better be no accident.
        if worst(&timed.times) < DEAR_CALL && !self.runner.costs_a_process() {
            self.stopwatch.lower(self.runner, &timed.inputs, &mut timed.times)?;
        }
        self.stopwatch.lower_reference(self.jury, &mut timed)?;

        let is_dear = worst(&timed.times) > DEAR_CALL + 2 * fixed_cost || !is_light;
        let mut order: Vec<_> = (0..styles.len()).filter(|_| is_dear).collect();
        order.sort_by_key(|&index| Reverse(timed.times[index]));
        styles = order.iter().take(STYLES_KEPT).map(|&index| styles[index]).collect();
        self.timed.push(timed);
        Ok(Ok(styles))
    }

    /// Runs everything again, as often as there is time for.
    pub fn repeat(&mut self) -> Result<()> {
        let remembers = self.remembers_answers()?;
        if remembers {
            self.runner.isolate_cases();
            self.timed.iter_mut().for_each(Timed::keep_slowest_untimed);
        }
        let started = Instant::now();
        for pass in 0..MOST_PASSES {
            // Whatever runs first finds the caches cold, so it must not always be the same.
            let mut order: Vec<_> = self.timed.iter_mut().collect();
            if pass % 2 == 0 {
                order.reverse();
            }
            for timed in order {
                timed.reverse();
                let is_brief =
                    worst(&timed.times) < BRIEF_CALL && timed.is_light && !self.runner.costs_a_process();
                if (pass == 0 && remembers)
                    || started.elapsed() < REPEATING
                    || (is_brief && pass < LEAST_PASSES)
                {
                    self.stopwatch.lower(self.runner, &timed.inputs, &mut timed.times)?;
                    self.stopwatch.lower_reference(self.jury, timed)?;
                }
            }
        }
        self.timed.retain(|timed| worst(&timed.times) < Duration::MAX);
        Ok(())
    }

    /// Whether a table that outlives the call answers a repeat, which would make any solution look constant.
    fn remembers_answers(&self) -> Result<bool> {
        /// More than an optimiser gains on a call this long.
        const SPEED_UP: u32 = 100;
        let Some(top) = self.timed.last().filter(|_| !self.runner.costs_a_process()) else {
            return Ok(false);
        };
        let input = &top.inputs[top.slowest()];
        let repeats = self.runner.run(&[input.clone(), input.clone()], &|_| false)?;
        let warm = repeats.iter().map(|attempt| attempt.time).min().unwrap_or_default();
        let is_far_slower =
            || anyhow::Ok(self.runner.alone(input)?.0.time > (warm * SPEED_UP).max(DEAR_CALL));
        Ok(warm < BRIEF_CALL && is_far_slower()? && is_far_slower()?)
    }
}

impl Timed {
    fn reverse(&mut self) {
        self.inputs.reverse();
        self.times.reverse();
        self.reference_times.reverse();
    }

    fn slowest(&self) -> usize {
        let times = if self.reference_times.is_empty() { &self.times } else { &self.reference_times };
        slowest(times).unwrap_or(0)
    }

    /// Leaves one input, still to be timed.
    fn keep_slowest_untimed(&mut self) {
        let index = self.slowest();
        self.inputs = vec![self.inputs.swap_remove(index)];
        self.reference_times = self.reference_times.get(index).copied().into_iter().collect();
        self.times = vec![Duration::MAX];
    }
}

impl Stopwatch {
    /// Runs inputs once more, and keeps each time that is less than the one known. Of long calls, only those
    /// run that could still be the worst.
    fn lower(&self, runner: &Runner, inputs: &[Input], times: &mut [Duration]) -> Result<()> {
        if worst(times) < INSTANT_CALL {
            return self.lower_all(runner, inputs, times);
        }
        let mut has_run = vec![false; times.len()];
        while let Some(index) = slowest(times).filter(|&index| !has_run[index]) {
            has_run[index] = true;
            self.lower_all(runner, &inputs[index..=index], &mut times[index..=index])?;
        }
        Ok(())
    }

    fn lower_reference(&self, jury: &Jury, timed: &mut Timed) -> Result<()> {
        let Some(reference) = &jury.reference else { return Ok(()) };
        self.lower(&reference.runner, &timed.inputs, &mut timed.reference_times)
    }

    fn lower_all(&self, runner: &Runner, inputs: &[Input], times: &mut [Duration]) -> Result<()> {
        for (attempt, time) in runner.run(inputs, &|_| false)?.iter().zip(times) {
            if attempt.result.is_ok() {
                let (less, more) = (attempt.time.min(*time), attempt.time.max(*time));
                if less > BRIEF_CALL / 2 && more < Duration::MAX {
                    self.repeats.update(|count| count + 1);
                    self.strays.update(|count| count + u32::from(more > less.mul_f64(STRAY)));
                }
                *time = less;
            }
        }
        Ok(())
    }
}

fn slowest(times: &[Duration]) -> Option<usize> {
    (0..times.len()).max_by_key(|&index| times[index])
}

fn worst(times: &[Duration]) -> Duration {
    times.iter().max().copied().unwrap_or_default()
}
