//! The usual mistakes.

type Counts = [usize; 26];

fn counts(text: &str) -> Counts {
    let mut counts = [0; 26];
    text.bytes().for_each(|code| counts[usize::from(code - b'a')] += 1);
    counts
}

/// The counts of each substring of `length` letters.
fn windows(text: &str, length: usize) -> Vec<Counts> {
    let Some(first) = text.get(..length) else { return vec![] };
    let mut all = vec![counts(first)];
    for (leaving, entering) in text.bytes().zip(text[length..].bytes()) {
        let mut next = all[all.len() - 1];
        next[usize::from(leaving - b'a')] -= 1;
        next[usize::from(entering - b'a')] += 1;
        all.push(next);
    }
    all
}

fn skips_the_last_window(s1: String, s2: String) -> bool {
    windows(&s2[..s2.len() - 1], s1.len()).contains(&counts(&s1))
}

fn compares_sets(s1: String, s2: String) -> bool {
    let present = |counts: Counts| counts.map(|count| count > 0);
    let wanted = present(counts(&s1));
    windows(&s2, s1.len()).into_iter().any(|window| present(window) == wanted)
}

fn allows_gaps(s1: String, s2: String) -> bool {
    counts(&s1).into_iter().zip(counts(&s2)).all(|(wanted, held)| wanted <= held)
}

fn assumes_s2_is_longer(s1: String, s2: String) -> bool {
    counts(&s2[..s1.len()]) == counts(&s1) || windows(&s2, s1.len()).contains(&counts(&s1))
}

fn tries_every_order(s1: String, s2: String) -> bool {
    fn extend(order: &str, rest: &str, text: &str) -> bool {
        if rest.is_empty() {
            return text.contains(order);
        }
        (0..rest.len()).any(|at| {
            extend(&[order, &rest[at..=at]].concat(), &[&rest[..at], &rest[at + 1..]].concat(), text)
        })
    }
    s1.len() <= s2.len() && extend("", &s1, &s2)
}
