//! Files each bracelet under the least of its spellings.

use std::collections::BTreeMap;

fn least_spelling(bracelet: &str) -> Vec<u8> {
    let mut beads = bracelet.as_bytes().to_vec();
    let mut least = beads.clone();
    for _side in 0..2 {
        for _ in 0..beads.len() {
            beads.rotate_left(1);
            if beads < least {
                least.clone_from(&beads);
            }
        }
        beads.reverse();
    }
    least
}

fn match_bracelets(bracelets: Vec<String>) -> Vec<Vec<String>> {
    let mut designs: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for bracelet in bracelets {
        designs.entry(least_spelling(&bracelet)).or_default().push(bracelet);
    }
    designs.into_values().collect()
}
