//! Holds each bracelet against one of every design so far, by looking for it in the doubled spelling.

fn match_bracelets(bracelets: Vec<String>) -> Vec<Vec<String>> {
    let mut designs: Vec<Vec<String>> = Vec::new();
    for bracelet in bracelets {
        let twice = bracelet.repeat(2);
        let flipped: String = twice.chars().rev().collect();
        let is_same =
            |other: &str| other.len() == bracelet.len() && (twice.contains(other) || flipped.contains(other));
        match designs.iter_mut().find(|design| is_same(&design[0])) {
            Some(design) => design.push(bracelet),
            None => designs.push(vec![bracelet]),
        }
    }
    designs
}
