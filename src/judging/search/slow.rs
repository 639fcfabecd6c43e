//! Hunts for the input on which a solution is slowest: it climbs at a middling size, and scales up what grows fast.
//!
//! Timings only steer the hunt. It gives inputs, and a verdict comes from grading those as any others.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::effort::falling_caps;
use super::oracle::Oracle;
use crate::execution::Runner;
use crate::inputs::Domain;
use crate::inputs::generate::{NO_CAP, Random};
use crate::inputs::mutate::Recipe;
use crate::judging::found::Found;
use crate::judging::programs::Programs;
use crate::model::{Input, Value, units};
use crate::system::parallel;

/// How many of the slowest recipes are bred from, and how many of those are scaled up.
const LEADERS: usize = 6;
const FINALISTS: usize = 3;
/// With those that take the place of one that turned out quick.
const MOST_FINALISTS: usize = 16;
const BROOD: usize = 12;
/// Breeding ends after this many broods without progress, even if it has time left.
const MOST_BROODS: usize = 100;
/// It has this many however busy the machine is, unless each input costs a process.
const LEAST_BROODS: usize = 25;
/// Breeding uses inputs smaller than the middling ones, so as to try more, but not below this volume.
const LEAST_VOLUME: u64 = 300;
/// A leader this much slower than the last one earns the hunt more time, up to so many times its own.
const PROGRESS: f64 = 1.6;
const MOST_EXTENSION: u32 = 4;
/// Each rung of the way up has this many times the volume of the last.
const RUNG: u64 = 4;
/// A run that takes this long has shown enough, and is ended.
const LONG_RUN: Duration = Duration::from_millis(400);
/// Shorter times say nothing of growth.
const NOISE: Duration = Duration::from_micros(2);

pub struct Hunt<'a> {
    pub domain: &'a Domain,
    pub mentioned: &'a [i64],
    pub programs: &'a Programs<'a>,
    pub runner: &'a Runner,
    pub oracle: Oracle<'a>,
    /// The middling size.
    pub cap: u64,
    /// How long to look while nothing is suspicious.
    pub time: Duration,
    pub zeal: Zeal,
    pub seed: u64,
}

/// When the slowest input is tried at the largest size.
pub enum Zeal {
    Always,
    Suspicious,
    /// Only if it may come near the time limit there.
    NearLimit,
}

#[derive(Default)]
pub struct Catch {
    pub cases: Vec<Found>,
    /// What to say if the solution passes them.
    pub warning: Option<String>,
}

/// A recipe under one cap, and what it cost.
#[derive(Clone)]
struct Rung {
    cap: u64,
    volume: u64,
    input: Input,
    time: Duration,
}

type Timed = (Recipe, Rung);

impl Catch {
    pub fn pack(&self) -> Vec<u8> {
        let warning = Found::new(&Input::new(), &self.warning.clone().map(Value::Str), None);
        Found::pack(&[&self.cases[..], &[warning]].concat())
    }

    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        let mut cases = Found::unpack(bytes);
        let warning = cases.pop()?.case().ok()?.1.and_then(|it| it.as_str().map(str::to_owned));
        Some(Self { cases, warning })
    }
}

impl Hunt<'_> {
    /// `known` has the recipes of the middling cases, the slowest first.
    pub fn run(&self, mut known: impl Iterator<Item = Recipe>) -> Result<Catch> {
        let (first, mut leaders): (Vec<_>, _) = (known.by_ref().take(LEADERS).collect(), Vec::new());
        // The first runs of a process are slow, so they are timed again.
        self.admit(&mut leaders, first.clone(), self.cap)?;
        if !is_slow_enough(&leaders) {
            self.admit(&mut leaders, self.breed(first)?, self.cap)?;
        }
        let (mut finalists, mut wanted, random) = (Vec::new(), FINALISTS, &mut Random::new(self.seed, 1));
        while finalists.len() < wanted && !leaders.is_empty() {
            let next = Vec::from_iter(leaders.drain(..leaders.len().min(wanted - finalists.len())));
            let climbs =
                parallel::map(self.jobs(), &next, |(recipe, first)| self.climb(recipe, first.clone()));
            for ((recipe, _), rungs) in next.into_iter().zip(climbs) {
                let rungs = rungs?;
                let mut seconds = self.projected(&rungs);
                // What is slow by luck at one size may end at once at the largest. Another then takes its place.
                if seconds > self.limit()
                    && let Some(input) = recipe.build(self.domain, self.mentioned, NO_CAP)
                    && let time = self.time_of(self.runner, &input, LONG_RUN)?
                    && time < LONG_RUN
                {
                    let was_cut = rungs.last().is_some_and(|last| last.time == LONG_RUN);
                    seconds = if was_cut { self.limit() } else { time.as_secs_f64() };
                    wanted = MOST_FINALISTS.min(wanted + 1);
                    let others =
                        known.by_ref().take(2).chain([(); 2].map(|()| recipe.with_other_numbers(random)));
                    self.admit(&mut leaders, others.collect(), self.cap)?;
                }
                finalists.push((seconds, recipe, rungs));
            }
        }
        finalists.sort_by(|left, right| right.0.total_cmp(&left.0));
        let mut catch = Catch::default();
        for (place, (seconds, recipe, rungs)) in finalists.iter().take(FINALISTS).enumerate() {
            let is_worst = place == 0
                && match self.zeal {
                    Zeal::Always => true,
                    Zeal::Suspicious => self.is_worrying(rungs, *seconds),
                    Zeal::NearLimit => *seconds > self.limit() / 3.0,
                };
            if is_worst || *seconds >= self.limit() {
                self.scale_up(recipe, rungs, &mut catch)?;
            }
        }
        Ok(catch)
    }

    /// More workers would only disturb each other's times.
    fn jobs(&self) -> usize {
        self.programs.environment.jobs.min(2)
    }

    fn limit(&self) -> f64 {
        self.runner.limits.time.as_secs_f64()
    }

    /// Edits the slowest recipes and tries new ones, on small inputs. Gives the slowest of all.
    fn breed(&self, known: Vec<Recipe>) -> Result<Vec<Recipe>> {
        let volume = (self.domain.volume(self.cap) / RUNG).max(LEAST_VOLUME);
        let cap = falling_caps(self.cap).find(|&cap| self.domain.volume(cap) <= volume).unwrap_or(self.cap);
        let (started, random, mut leaders) = (Instant::now(), &mut Random::new(self.seed, 0), Vec::new());
        self.admit(&mut leaders, known, cap)?;
        let slowest = |leaders: &[Timed]| leaders.first().map_or(Duration::ZERO, |(_, it)| it.time) + NOISE;
        // A second worker tries half as many again.
        let patience = self.time * 4 / (3 + 3 * self.jobs() as u32);
        let (mut record, mut end, mut broods) = (slowest(&leaders), patience, 0);
        let mut owed = if self.runner.costs_a_process() { 0 } else { LEAST_BROODS };
        while (owed > 0 || started.elapsed() < end.min(self.time * MOST_EXTENSION))
            && broods < MOST_BROODS
            && !is_slow_enough(&leaders)
        {
            (broods, owed) = (broods + 1, owed.saturating_sub(1));
            let child =
                |_| match (random.index(4), leaders.get(random.index(LEADERS).min(random.index(LEADERS)))) {
                    (0 | 1, Some((parent, _))) => Recipe::mutated(parent, random),
                    (2, _) => Recipe::new(random),
                    _ => Recipe::shaped(random),
                };
            let brood = (0..BROOD).map(child).collect();
            self.admit(&mut leaders, brood, cap)?;
            if slowest(&leaders) > record.mul_f64(PROGRESS) {
                (record, end, broods) = (slowest(&leaders), started.elapsed() + patience, 0);
            }
        }
        Ok(leaders.into_iter().map(|(recipe, _)| recipe).collect())
    }

    /// Times what these recipes give under `cap`, and keeps those that beat a leader twice.
    fn admit(&self, leaders: &mut Vec<Timed>, recipes: Vec<Recipe>, cap: u64) -> Result<()> {
        let volume = self.domain.volume(cap);
        self.programs.environment.builder.cancel.check()?;
        let parts = Vec::from_iter(recipes.chunks(recipes.len().div_ceil(self.jobs()).max(1)));
        let tried = parallel::map(self.jobs(), &parts, |part| self.try_each(part, cap));
        for (recipe, input, time) in tried.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten() {
            let bar = leaders.get(LEADERS - 1).map_or(Duration::ZERO, |(_, last)| last.time);
            let is_quick = time <= bar;
            let has_enough = leaders.first().is_some_and(|(_, first)| first.time == LONG_RUN);
            if is_quick || has_enough || leaders.iter().any(|(_, known)| known.input == input) {
                continue;
            }
            let time = self.time_of(self.runner, &input, bar)?;
            leaders.push((recipe, Rung { cap, volume, input, time }));
            leaders.sort_by_key(|(_, rung)| Reverse(rung.time));
            leaders.truncate(LEADERS);
        }
        Ok(())
    }

    /// Each recipe that gives a valid input, with that input and its time. A run that fails or is cut short is endless.
    fn try_each(&self, recipes: &[Recipe], cap: u64) -> Result<Vec<(Recipe, Input, Duration)>> {
        let build = |recipe: &Recipe| {
            Some((recipe.clone(), recipe.build(self.domain, self.mentioned, cap)?, Duration::MAX))
        };
        let (programs, mut tried) = (self.programs, Vec::from_iter(recipes.iter().filter_map(build)));
        let inputs = |tried: &[(_, Input, _)]| {
            Vec::from_iter(tried.iter().map(|it| programs.problem.input_of(it.1.clone())))
        };
        if programs.filters_inputs() {
            let mut objections = programs.objections(&inputs(&tried), false)?.into_iter();
            tried.retain(|_| objections.next() == Some(None));
        }
        let runs = self.runner.run(&inputs(&tried), &|used| used.total > LONG_RUN)?;
        for ((.., time), run) in tried.iter_mut().zip(runs).filter(|(_, run)| run.result.is_ok()) {
            *time = run.time;
        }
        Ok(tried)
    }

    /// Times a recipe at ever larger sizes below the largest, for as long as its growth is a worry.
    fn climb(&self, recipe: &Recipe, first: Rung) -> Result<Vec<Rung>> {
        let (mut rungs, top) = (vec![first], self.domain.volume(NO_CAP));
        while let Some(last) =
            rungs.last().filter(|last| last.time < LONG_RUN / 8 && last.volume < top / RUNG)
        {
            if rungs.len() > 2 && !self.is_worrying(&rungs, self.projected(&rungs)) {
                break;
            }
            let mut caps = (1..64).map(|doublings| last.cap.saturating_mul(1 << doublings));
            let Some(cap) = caps.find(|&cap| self.domain.volume(cap) >= last.volume * (RUNG - 1)) else {
                break;
            };
            let Some(input) = recipe.build(self.domain, self.mentioned, cap) else { break };
            let time = self.time_of(self.runner, &input, last.time * RUNG as u32)?;
            rungs.push(Rung { cap, volume: self.domain.volume(cap), input, time });
        }
        Ok(rungs)
    }

    /// The seconds that the largest size would take, if the time went on growing as it has.
    fn projected(&self, rungs: &[Rung]) -> f64 {
        let Some(last) = rungs.last() else { return 0.0 };
        let room = self.domain.volume(NO_CAP) as f64 / last.volume as f64;
        let power = match rungs {
            [.., low, high] => power((low.volume, low.time), (high.volume, high.time)),
            _ => 2.0,
        };
        last.time.as_secs_f64() * room.powf(power.clamp(0.0, 4.0))
    }

    fn is_worrying(&self, rungs: &[Rung], seconds: f64) -> bool {
        let in_proportion =
            |last: &Rung| last.time.as_secs_f64() * self.domain.volume(NO_CAP) as f64 / last.volume as f64;
        let is_steep =
            self.domain.is_numeric() || rungs.last().is_some_and(|last| seconds > 2.5 * in_proportion(last));
        seconds > self.limit() / if is_steep { 20.0 } else { 2.0 }
    }

    /// Adds the recipe at the largest size at which it gives an input that the reference answers with ease.
    fn scale_up(&self, recipe: &Recipe, rungs: &[Rung], catch: &mut Catch) -> Result<()> {
        let (Some(last), largest) = (rungs.last(), *self.domain.sizes().end()) else { return Ok(()) };
        let mut add = |input: &Input| {
            let reply = self.oracle.ask(std::slice::from_ref(input))?.remove(0);
            anyhow::Ok(reply.map(|answer| catch.cases.push(Found::new(input, &answer, None))).is_some())
        };
        let caps = [NO_CAP, largest, largest / 2, largest / 4].into_iter().filter(|&cap| cap > last.cap);
        let mut scaled = None;
        for input in caps.filter_map(|cap| recipe.build(self.domain, self.mentioned, cap)) {
            if add(&input)? {
                scaled = Some(input);
                break;
            }
        }
        // A run that was cut short may have been endless, for a reason that a larger input has lost.
        if scaled.is_none() || last.time == LONG_RUN {
            add(&last.input)?;
        }
        if catch.warning.is_none() && !catch.cases.is_empty() {
            catch.warning = self.warning(rungs, scaled.as_ref().unwrap_or(&last.input))?;
        }
        Ok(())
    }

    /// Compares the solution's growth with the reference's, from the middling size to the last that was timed.
    fn warning(&self, rungs: &[Rung], largest: &Input) -> Result<Option<String>> {
        /// More than caches and logarithms add to a power.
        const CLEARLY: f64 = 0.6;
        let (Some(reference), [.., low, high]) = (&self.programs.reference, rungs) else { return Ok(None) };
        let low = rungs.len().checked_sub(3).map_or(low, |at| &rungs[at]);
        let least = if self.domain.is_numeric() { 0.0 } else { 1.0 } + CLEARLY;
        if power((low.volume, low.time), (high.volume, high.time)) < least
            || self.projected(rungs) < self.limit() / 20.0
        {
            return Ok(None);
        }
        let growth = |runner| {
            let [before, after] = [low, high]
                .map(|rung| anyhow::Ok((rung.volume, self.time_of(runner, &rung.input, Duration::ZERO)?)));
            anyhow::Ok(power(before?, after?))
        };
        let (own, other) = (growth(self.runner)?, growth(&reference.runner)?.max(0.0));
        let input = self.domain.constraints().interface().brief(largest);
        let times = |power: f64| units::count(10_f64.powf(power).round() as u64);
        Ok((own >= least && own >= other + CLEARLY).then(|| {
            format!(
                "it passes, but its time grows faster than the reference's. On ten times the input it takes {} times \
                 as long, and the reference {} times, for inputs like {input}",
                times(own),
                times(other)
            )
        }))
    }

    /// Noise only adds time, so a time above `bar` is taken again. A fault counts as a long run: it is worth a real one.
    fn time_of(&self, runner: &Runner, values: &Input, bar: Duration) -> Result<Duration> {
        let (input, mut least) = ([self.programs.problem.input_of(values.clone())], LONG_RUN);
        for _ in 0..2 {
            let runs = runner.run(&input, &|used| used.total > 2 * LONG_RUN)?;
            let Some(run) = runs.first().filter(|run| run.result.is_ok()) else { break };
            least = least.min(run.time);
            if least <= bar || least == LONG_RUN {
                break;
            }
        }
        Ok(least)
    }
}

/// Whether a slower input of this size would show no more.
fn is_slow_enough(leaders: &[Timed]) -> bool {
    leaders.first().is_some_and(|(_, first)| first.time >= LONG_RUN / 20)
}

/// The power of the volume with which the time grows.
fn power(low: (u64, Duration), high: (u64, Duration)) -> f64 {
    (high.1 + NOISE).div_duration_f64(low.1 + NOISE).ln() / (high.0 as f64 / low.0 as f64).ln()
}
