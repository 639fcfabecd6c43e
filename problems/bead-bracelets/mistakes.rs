//! The usual mistakes, each as one departure from the same grouping.

use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    SortsTheBeads,
    NeverFlips,
    NeverTurns,
    FlipsWithoutTurning,
    DropsRepeats,
}

fn least_turn(beads: &[u8]) -> Vec<u8> {
    beads.repeat(2).windows(beads.len()).min().unwrap_or_default().to_vec()
}

fn solve(bracelets: Vec<String>, slip: Slip) -> Vec<Vec<String>> {
    let mut designs: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for bracelet in bracelets {
        let mut beads = bracelet.as_bytes().to_vec();
        let flipped: Vec<_> = bracelet.bytes().rev().collect();
        let key = match slip {
            Slip::SortsTheBeads => {
                beads.sort();
                beads
            }
            Slip::NeverFlips => least_turn(&beads),
            Slip::NeverTurns => beads.min(flipped),
            Slip::FlipsWithoutTurning => least_turn(&beads).min(flipped),
            Slip::DropsRepeats => least_turn(&beads).min(least_turn(&flipped)),
        };
        let design = designs.entry(key).or_default();
        if slip != Slip::DropsRepeats || !design.contains(&bracelet) {
            design.push(bracelet);
        }
    }
    designs.into_values().collect()
}

fn sorts_the_beads(bracelets: Vec<String>) -> Vec<Vec<String>> {
    solve(bracelets, Slip::SortsTheBeads)
}

fn never_flips(bracelets: Vec<String>) -> Vec<Vec<String>> {
    solve(bracelets, Slip::NeverFlips)
}

fn never_turns(bracelets: Vec<String>) -> Vec<Vec<String>> {
    solve(bracelets, Slip::NeverTurns)
}

fn flips_without_turning(bracelets: Vec<String>) -> Vec<Vec<String>> {
    solve(bracelets, Slip::FlipsWithoutTurning)
}

fn drops_repeats(bracelets: Vec<String>) -> Vec<Vec<String>> {
    solve(bracelets, Slip::DropsRepeats)
}
