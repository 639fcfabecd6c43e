//! Seeded random numbers, the same on every machine.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

pub struct Random(Pcg64Mcg);

/// Spreads nearby numbers far apart, as SplitMix64 does.
fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

impl Random {
    pub fn new(seed: u64, index: u64) -> Self {
        let high = scramble(scramble(seed) ^ index);
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(scramble(high ^ seed))))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to `count`, which is at most 2^64. It is 0 if there is none.
    pub fn below(&mut self, count: i128) -> i128 {
        ((u128::from(self.bits()) * count.clamp(0, 1 << 64) as u128) >> 64) as i128
    }

    pub fn index(&mut self, count: usize) -> usize {
        self.below(count as i128) as usize
    }

    /// As [`Self::below`], with each number of digits equally likely.
    pub fn magnitude(&mut self, count: i128) -> i128 {
        let digits = self.below(i128::from(count.max(1).ilog2()) + 1);
        let low = (1 << digits) - 1;
        low + self.below((low + 1).min(count - low))
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.index(count) == 0
    }

    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
