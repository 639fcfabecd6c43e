//! Runs one group's cases on several workers, with the result that one worker would get.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::batch::Batch;
use super::failure::Failure;
use super::group::{Group, Item};
use super::policy::{Patience, Policy, Repetition};
use super::programs::{Programs, Stuck};
use super::tally::{Mark, Tally};
use crate::execution::{Run, Runner, Used, cores};
use crate::model::{Input, Verdict};
use crate::system::parallel;

const LARGEST_CHUNK: u64 = 4096;
/// How long after the deadline the reference may go on with the inputs in hand.
const GRACE: Duration = Duration::from_secs(1);

/// What happens while a group runs.
pub enum Progress<'a> {
    /// So many cases have run.
    Ran(u64),
    /// The first failure to come in. It has not yet run alone.
    Failed(&'a Failure),
}

pub fn run_group(
    programs: &Programs,
    runner: &Runner,
    group: &Group,
    policy: &Policy,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Tally> {
    let items: Box<dyn Iterator<Item = Item> + Send> = match &policy.only {
        None => Box::new(group.items().take(policy.range.end as usize).skip(policy.range.start as usize)),
        Some(sets) => Box::new(sets.iter().flat_map(|set| {
            let last = set.last().copied();
            group
                .items()
                .take_while(move |(index, _)| Some(*index) <= last)
                .filter(|(index, _)| set.contains(index))
        })),
    };
    let (count, programs) =
        (policy.count(group), &programs.with_deadline(policy.deadline.map(|end| end + GRACE)));
    // A few listed cases share one process, so that state kept between calls shows on every machine.
    let least = if group.is_listed() && !runner.costs_a_process() { 32 } else { 1 };
    let chunk = (count / 16).clamp(least, if runner.costs_a_process() { 16 } else { LARGEST_CHUNK });
    let state = GroupRun {
        programs,
        runner,
        group,
        policy,
        progress,
        feed: Mutex::new((0, items)),
        merged: Mutex::default(),
        last_chunk: AtomicU64::new(u64::MAX),
        abandoned: AtomicBool::new(false),
        failed_chunk: AtomicU64::new(if policy.patience.is_some_and(|it| it.at_once) { 0 } else { u64::MAX }),
        gave_up: AtomicBool::new(false),
        spent_micros: AtomicU64::new(0),
        ran: AtomicU64::new(0),
    };
    let workers = (policy.jobs as u64).min(count.div_ceil(chunk)) as usize;
    parallel::on_threads(workers, || state.work(chunk));
    let Merged { tally, error, .. } = state.merged.into_inner().expect("no holder panics");
    let (time, gave_up) =
        (Duration::from_micros(state.spent_micros.into_inner()), state.gave_up.into_inner());
    error.map_or(Ok(Tally { time, gave_up: gave_up && !tally.ended, ..tally }), Err)
}

struct GroupRun<'a> {
    programs: &'a Programs<'a>,
    runner: &'a Runner,
    group: &'a Group,
    policy: &'a Policy<'a>,
    progress: &'a (dyn Fn(Progress) + Sync),
    /// The number of the next chunk, and the cases not yet handed out.
    feed: Mutex<(u64, Box<dyn Iterator<Item = Item> + Send + 'a>)>,
    merged: Mutex<Merged>,
    /// Chunks after this one no longer count.
    last_chunk: AtomicU64,
    abandoned: AtomicBool,
    /// From this chunk on, the policy's patience holds.
    failed_chunk: AtomicU64,
    gave_up: AtomicBool,
    spent_micros: AtomicU64,
    ran: AtomicU64,
}

/// The chunks' tallies, added up in order whatever order they finish in.
#[derive(Default)]
struct Merged {
    tally: Tally,
    error: Option<anyhow::Error>,
    next: u64,
    early: BTreeMap<u64, Result<Tally>>,
}

impl Merged {
    fn add(&mut self, number: u64, result: Result<Tally>) {
        self.early.insert(number, result);
        while let Some(result) = self.early.remove(&self.next) {
            self.next += 1;
            match result {
                _ if self.tally.ended || self.error.is_some() => {}
                Ok(tally) => self.tally.absorb(tally),
                Err(error) => self.error = Some(error),
            }
        }
    }
}

impl GroupRun<'_> {
    fn work(&self, largest: u64) {
        let mut paced = 1;
        loop {
            let (number, items) = {
                let (next, items) = &mut *self.feed.lock().expect("no holder panics");
                // The deadline cuts no case short: the one under way may be the endless one.
                let is_late =
                    *next > 0 && self.policy.deadline.is_some_and(|deadline| Instant::now() > deadline);
                if is_late || self.should_stop(*next, Used::default()) {
                    return;
                }
                // Cached answers are found by their chunk, so only a run that caches none may pace itself.
                let size = match self.policy.repetition {
                    Repetition::Suite => largest,
                    Repetition::CachedHunt => largest.min(1 << (*next / 4).min(32)),
                    Repetition::Hunt => paced,
                };
                *next += 1;
                (*next - 1, items.take(size as usize).collect::<Vec<_>>())
            };
            let (started, is_last) = (Instant::now(), items.is_empty());
            let result = self.run_chunk(number, items);
            if is_last || !result.as_ref().is_ok_and(|tally| !tally.ended) {
                self.last_chunk.fetch_min(number, SeqCst);
            }
            self.merged.lock().expect("no holder panics").add(number, result);
            paced = if started.elapsed() < Duration::from_millis(40) { paced * 2 } else { paced / 2 }
                .clamp(1, largest);
        }
    }

    fn should_stop(&self, chunk: u64, used: Used) -> bool {
        let spent = || Duration::from_micros(self.spent_micros.load(SeqCst)) + used.total;
        let gives_up = |patience: Patience| {
            // A runtime's start is no sign of a slow solution.
            let is_slow = used.case > patience.case || spent() - used.total > patience.total;
            self.gave_up.fetch_or(is_slow, SeqCst) || is_slow
        };
        self.abandoned.load(SeqCst)
            || chunk >= self.failed_chunk.load(SeqCst) && self.policy.patience.is_some_and(gives_up)
            || chunk > self.last_chunk.load(SeqCst)
            || self.policy.budget.is_some_and(|budget| spent() > budget)
    }

    fn run_chunk(&self, number: u64, items: Vec<Item>) -> Result<Tally> {
        let (mut tally, mut items) = (Tally::default(), items.into_iter());
        while !tally.ended && !self.should_stop(number, Used::default()) {
            let batch = match self.policy.repetition {
                Repetition::Hunt => self.group.batch(self.programs, &mut items, false),
                _ => self.group.cached_batch(self.programs, &mut items),
            };
            let mut batch = match batch {
                Ok(Some(batch)) => batch,
                Ok(None) => break,
                Err(error) => return Ok(Tally { stuck: Some(error.downcast::<Stuck>()?.0), ..tally }),
            };
            if let Some(constraints) = self.policy.within {
                let problem = self.programs.problem;
                batch.retain(|input| match problem.format {
                    Some(_) if constraints.interface() != &problem.interface => {
                        problem.values_of(input.clone()).is_some_and(|values| constraints.allows(&values))
                    }
                    _ => constraints.allows(input),
                });
            }
            tally.dropped += batch.dropped;
            tally.weight += batch.weight as u64;
            self.run_batch(number, &batch, &mut tally)?;
        }
        Ok(tally)
    }

    fn run_batch(&self, number: u64, batch: &Batch, tally: &mut Tally) -> Result<()> {
        let mut at = 0;
        while at < batch.inputs.len() && !tally.ended {
            let runs = self.runner.run(&batch.inputs[at..], &|used| self.should_stop(number, used))?;
            let (count, spent) = (runs.len() as u64, runs.iter().map(|run| run.cpu).sum::<Duration>());
            self.spent_micros.fetch_add(spent.as_micros() as u64, SeqCst);
            for run in runs {
                if let Some(fault) = run.fault().filter(|_| self.group.info.is_searched)
                    && self.programs.strains_reference(&batch.inputs[at], fault.verdict)?
                {
                    (tally.excused, tally.ended) = (Some(fault.verdict), true);
                    return Ok(());
                }
                let Some(run) = self.confirmed(number, &batch.inputs[at], run)? else {
                    return Ok(());
                };
                self.record(batch, at, run, tally)?;
                if let Some(failure) = &tally.first
                    && self.failed_chunk.fetch_min(number, SeqCst) == u64::MAX
                {
                    (self.progress)(Progress::Failed(failure));
                }
                at += 1;
                if tally.ended {
                    return Ok(());
                }
            }
            (self.progress)(Progress::Ran(self.ran.fetch_add(count, SeqCst) + count));
            if count == 0 {
                break;
            }
        }
        Ok(())
    }

    /// The run that counts. A limit may be the doing of other cases or other workers, so the case
    /// runs again alone. None if the group no longer needs it.
    fn confirmed(&self, number: u64, input: &Input, run: Run) -> Result<Option<Run>> {
        let is_limit = |run: &Run| run.fault().is_some_and(|fault| fault.verdict.is_limit());
        let is_slow = |run: &Run| run.fault().is_some_and(|fault| fault.verdict == Verdict::TimeLimit);
        if !self.policy.confirm_limits || !is_limit(&run) {
            return Ok(Some(run));
        }
        let alone = || {
            if self.abandoned.load(SeqCst) || number > self.last_chunk.load(SeqCst) {
                return Ok(None);
            }
            let again = self.runner.run_alone(input)?;
            // Set before the next worker may confirm its own, so that one limit is enough.
            self.abandoned.fetch_or(is_slow(&again) && !self.group.info.earning.is_per_case, SeqCst);
            Ok(Some(again))
        };
        if is_slow(&run) { cores::exclusive(alone) } else { cores::shared(alone) }
    }

    fn record(&self, batch: &Batch, at: usize, run: Run, tally: &mut Tally) -> Result<()> {
        let index = batch.indexes[at];
        tally.ran += 1;
        tally.slowest = tally.slowest.max(run.time);
        tally.peak_memory = tally.peak_memory.max(run.memory);
        tally.printed |= run.printed;
        tally.ignores_file |= run.ignores_file;
        let group = &self.group.info;
        tally.times.extend(group.is_searched.then_some((index, run.time)));
        let (credit, failure) =
            Failure::with_credit(self.programs, (group, index), &batch.inputs[at], &batch.expected[at], run)?;
        if !self.policy.is_hunt() {
            let mark = failure.as_ref().map(|failure| Mark::of(failure, group.rules(self.programs.problem)));
            tally.marks.push(mark.unwrap_or(Mark { index, wrong: None, is_telling: false }));
        }
        (tally.lost, tally.earned) = (tally.lost.max(1.0 - credit), tally.earned + credit);
        match failure {
            None => {
                tally.passed += 1;
                tally.unchecked += u64::from(batch.expected[at].is_none());
            }
            Some(failure) => {
                // Listed cases with points are subtasks: one that is too hard says nothing of the next.
                let is_subtask = self.group.is_listed() && group.points.is_some();
                let goes_on = failure.verdict() == Verdict::WrongAnswer
                    || group.earning.is_per_case && !failure.fault.while_loading;
                tally.is_final =
                    failure.verdict() == Verdict::TimeLimit && !is_subtask || failure.fault.while_loading;
                tally.ended = self.policy.stop_at_first_failure || !goes_on;
                tally.note(failure);
            }
        }
        Ok(())
    }
}
