//! Checks that the tests of every language's outline share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{Declared, Function, Outline};

/// Each function as `Owner.name(a: int) -> int`, with `#` for the dot if it needs an instance.
pub fn summary(outline: &Outline) -> Vec<String> {
    let typed =
        |own: &Declared, mark: &str| own.ty.as_ref().map_or_else(String::new, |ty| format!("{mark}{ty}"));
    let describe = |function: &Function| {
        let joint = if function.needs_instance { "#" } else { "." };
        let owners = function.owner().map_or_else(String::new, |_| function.owners.join(".") + joint);
        let parameters: Vec<_> =
            function.parameters.iter().map(|own| own.name.clone() + &typed(own, ": ")).collect();
        format!("{owners}{}({}){}", function.name, parameters.join(", "), typed(&function.result, " -> "))
    };
    outline.functions.iter().map(describe).collect()
}

/// Runs `read` on every truncation of `source`, on shuffles of its words, on deep nesting and on noise.
pub fn assert_outline_survives<T>(read: impl Fn(&str) -> T, source: &str) {
    for (end, _) in source.char_indices() {
        read(&source[..end]);
    }
    let pieces: Vec<String> =
        source.split_inclusive(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect();
    let shuffled =
        || proptest::collection::vec(select(pieces.clone()), 0..60).prop_map(|pieces| pieces.concat());
    let repeated = (0..pieces.len(), 1..6_usize).prop_map(|(start, length)| {
        pieces.iter().skip(start).take(length).cloned().collect::<String>().repeat(100)
    });
    let noise = proptest::collection::vec(any::<char>(), 0..60).prop_map(String::from_iter);
    let config =
        Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 100, ..Config::default() };
    let outcome =
        TestRunner::new(config).run(&(shuffled(), repeated, noise), |(shuffled, repeated, noise)| {
            for text in [shuffled, repeated, noise] {
                read(&text);
            }
            Ok(())
        });
    outcome.unwrap();
}
