//! What the property tests share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Runs `read` on every truncation of `sample`, on shuffles of its words, on deep nesting and on noise.
pub fn assert_survives<T>(read: impl Fn(&str) -> T, sample: &str) {
    for (end, _) in sample.char_indices() {
        read(&sample[..end]);
    }
    let pieces: Vec<String> =
        sample.split_inclusive(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect();
    let shuffled =
        proptest::collection::vec(select(pieces.clone()), 0..60).prop_map(|pieces| pieces.concat());
    let repeated = (0..pieces.len(), 1..6_usize).prop_map(|(start, length)| {
        pieces.iter().skip(start).take(length).cloned().collect::<String>().repeat(100)
    });
    let mutated = (0..pieces.len(), select(pieces.clone()), any::<char>()).prop_map(|(at, other, stray)| {
        [pieces[..at].concat(), other, stray.to_string(), pieces[at + 1..].concat()].concat()
    });
    let noise = proptest::collection::vec(any::<char>(), 0..60).prop_map(String::from_iter);
    let outcome = TestRunner::new(seeded(100)).run(&(shuffled, repeated, mutated, noise), |texts| {
        <[String; 4]>::from(texts).iter().for_each(|text| drop(read(text)));
        Ok(())
    });
    outcome.unwrap();
}
