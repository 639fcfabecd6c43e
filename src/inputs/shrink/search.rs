//! Looks for a failure among fresh inputs of smaller sizes.

use std::ops::ControlFlow::{self, Continue};

use super::{Shrinker, weight};

/// Enough to hold every input of the least size on a small board.
const SMALLEST: usize = 5000;
/// Small inputs are cheap, so they go in large batches.
const SMALL_BATCH: usize = 1024;
/// Sizes this far above the least are each tried, with this many inputs.
const SWEEP: u64 = 16;
const SWEEP_SAMPLES: u64 = 100;
/// The inputs tried just below the best size. They miss a bug that 2% of inputs show one time in 200.
const CLOSE_SAMPLES: u64 = 256;
/// The inputs tried at each step of a bisection, where a miss costs only time.
const PROBE_SAMPLES: u64 = 48;
const ROUNDS: u64 = 12;
/// How many items the inputs of one try may hold together.
const SAMPLE_WEIGHT: usize = 1_000_000;

impl Shrinker<'_> {
    pub(super) fn try_smallest(&mut self, limit: usize) -> ControlFlow<(), bool> {
        self.try_all(self.domain.smallest(limit).into_iter(), SMALL_BATCH)
    }

    pub(super) fn search(&mut self) -> ControlFlow<()> {
        let (domain, least) = (self.domain, *self.domain.sizes().start());
        if domain.size(&self.best) <= least {
            return Continue(());
        }
        if self.try_smallest(SMALLEST)? {
            self.take_steps(false)?;
        }
        let swept = least..domain.size(&self.best).min(least.saturating_add(SWEEP));
        let samples = SWEEP_SAMPLES.min(self.sample_limit() * 4);
        let sweep =
            swept.flat_map(|size| (0..samples).filter_map(move |index| domain.random_of_size(size, index)));
        if self.try_all(sweep, SMALL_BATCH / 4)? {
            self.take_steps(false)?;
        }
        for round in 1..=ROUNDS {
            let size = domain.size(&self.best);
            let gaps = [1, 2, 3, 4].map(|gap| gap * (size / 200).max(1));
            let close: Vec<_> =
                gaps.iter().filter_map(|&gap| size.checked_sub(gap)).filter(|&size| size >= least).collect();
            if !self.try_sizes(&close, CLOSE_SAMPLES, round)? {
                break;
            }
            self.take_steps(false)?;
            self.bisect(least, round)?;
        }
        Continue(())
    }

    /// Halves the gap between a size that seems to pass and the best size.
    fn bisect(&mut self, mut passing: u64, round: u64) -> ControlFlow<()> {
        let domain = self.domain;
        // The first round looks far; later ones only where an earlier one may have missed.
        passing = passing.max(if round == 1 { 0 } else { domain.size(&self.best) / 4 * 3 });
        while let Some(gap) =
            domain.size(&self.best).checked_sub(passing).filter(|&gap| gap > 4.max(passing / 50))
        {
            let middle = passing + gap / 2;
            if !self.try_sizes(&[middle], PROBE_SAMPLES, round)? {
                passing = middle;
            }
        }
        Continue(())
    }

    fn try_sizes(&mut self, sizes: &[u64], samples: u64, round: u64) -> ControlFlow<(), bool> {
        let domain = self.domain;
        let indexes = (round * CLOSE_SAMPLES..).take(samples.min(self.sample_limit()) as usize);
        let inputs =
            sizes.iter().cycle().zip(indexes).filter_map(|(&size, index)| domain.random_of_size(size, index));
        self.try_all(inputs, PROBE_SAMPLES as usize)
    }

    /// How many inputs as heavy as the best one try may run.
    fn sample_limit(&self) -> u64 {
        (SAMPLE_WEIGHT / weight(&self.best).max(1)).max(4) as u64
    }
}
