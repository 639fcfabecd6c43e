//! The usual mistakes.

/// Whether the two ends match, at each step outward from a centre.
fn matches(s: &str, centre: usize) -> impl Iterator<Item = bool> + '_ {
    s[..=centre / 2].bytes().rev().zip(s[(centre + 1) / 2..].bytes()).map(|(left, right)| left == right)
}

fn steps(s: &str, centre: usize) -> usize {
    matches(s, centre).take_while(|&same| same).count()
}

fn odd_centres_only(s: String) -> i32 {
    (0..s.len()).map(|index| steps(&s, 2 * index) as i32).sum()
}

fn counts_each_text_once(s: String) -> i32 {
    let mut seen = HashSet::new();
    for centre in 0..2 * s.len() - 1 {
        for step in (0..steps(&s, centre)).rev() {
            // The shorter ones inside a known palindrome are known too.
            if !seen.insert(&s[centre / 2 - step..=(centre + 1) / 2 + step]) {
                break;
            }
        }
    }
    seen.len() as i32
}

fn one_for_each_centre(s: String) -> i32 {
    (0..2 * s.len() - 1).filter(|&centre| steps(&s, centre) > 0).count() as i32
}

fn goes_past_a_mismatch(s: String) -> i32 {
    (0..2 * s.len() - 1).flat_map(|centre| matches(&s, centre)).filter(|&same| same).count() as i32
}
