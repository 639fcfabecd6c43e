//! Times a solution and the reference on the same inputs.
//!
//! Noise only ever adds time, so an input's time is the least of its runs. A limit holds for every input, so a
//! size's time is the worst of its inputs.

use std::cell::Cell;
use std::cmp::Reverse;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::sizes::{Point, Step};
use crate::execution::Runner;
use crate::judging::failure::Failure;
use crate::judging::group::GroupInfo;
use crate::judging::programs::Programs;
use crate::model::{Input, Value};

/// Past this time of a call, or this weight of a step, only the slowest styles go on.
const SLOW_CALL: Duration = Duration::from_millis(15);
const HEAVY_STEP: usize = 300_000;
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

pub struct Timer<'a> {
    programs: &'a Programs<'a>,
    /// Isolated, once a call is seen to depend on those before it.
    pub runner: Runner,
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

impl<'a> Timer<'a> {
    pub fn new(programs: &'a Programs<'a>, runner: Runner) -> Self {
        Self { programs, runner, timed: Vec::new(), stopwatch: Stopwatch::default() }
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
    pub fn check(&mut self, group: &GroupInfo, step: &Step) -> Result<Result<Vec<Duration>, Box<Failure>>> {
        let mut times = Vec::new();
        while times.len() < step.inputs.len() {
            for run in self.runner.run(&step.inputs[times.len()..], &|_| false)? {
                let (index, mut time) = (times.len(), run.time);
                let (input, expected) = (&step.inputs[index], &step.expected[index]);
                if let Some(suspected) =
                    Failure::of(self.programs, (group, index as u64), input, expected, run)?
                {
                    let alone = self.runner.run_alone(input)?;
                    time = alone.time;
                    if let Some(failure) =
                        Failure::of(self.programs, (group, index as u64), input, expected, alone)?
                    {
                        ensure!(
                            failure.stands(self.programs)?,
                            "the reference keeps state between calls; fix it"
                        );
                        return Ok(Err(Box::new(failure)));
                    }
                    if !suspected.verdict().is_limit() {
                        self.runner = self.runner.isolated();
                    }
                }
                times.push(time);
            }
        }
        Ok(Ok(times))
    }

    /// Checks and times a step. Gives the styles worth going on with, or none while all are cheap.
    pub fn add(&mut self, group: &GroupInfo, step: Step) -> Result<Result<Vec<usize>, Box<Failure>>> {
        let times = match self.check(group, &step)? {
            Ok(times) => times,
            Err(failure) => return Ok(Err(failure)),
        };
        let Step { size, inputs, mut styles, .. } = step;
        let reference_times =
            self.programs.reference.iter().flat_map(|_| vec![Duration::MAX; inputs.len()]).collect();
        let is_light = inputs.iter().flatten().map(Value::weight).sum::<usize>() <= HEAVY_STEP;
        let mut timed = Timed { size, inputs, is_light, times, reference_times };
        let fixed_cost = self.timed.first().map_or(worst(&timed.times), |first| worst(&first.times));
        // The sizes to come are planned from this time, which had better be no accident.
        if worst(&timed.times) < SLOW_CALL && !self.runner.costs_a_process() {
            self.stopwatch.lower(&self.runner, &timed.inputs, &mut timed.times)?;
        }
        self.stopwatch.lower_reference(self.programs, &mut timed)?;

        let is_dear = worst(&timed.times) > SLOW_CALL + 2 * fixed_cost || !is_light;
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
            self.runner = self.runner.isolated();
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
                    self.stopwatch.lower(&self.runner, &timed.inputs, &mut timed.times)?;
                    self.stopwatch.lower_reference(self.programs, timed)?;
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
        let warm = repeats.iter().map(|run| run.time).min().unwrap_or_default();
        let is_far_slower =
            || anyhow::Ok(self.runner.run_alone(input)?.time > (warm * SPEED_UP).max(SLOW_CALL));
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

    fn lower_reference(&self, programs: &Programs, timed: &mut Timed) -> Result<()> {
        let Some(reference) = &programs.reference else { return Ok(()) };
        self.lower(&reference.runner, &timed.inputs, &mut timed.reference_times)
    }

    fn lower_all(&self, runner: &Runner, inputs: &[Input], times: &mut [Duration]) -> Result<()> {
        for (run, time) in runner.run(inputs, &|_| false)?.iter().zip(times) {
            if run.result.is_ok() {
                let (less, more) = (run.time.min(*time), run.time.max(*time));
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
