//! The usual mistakes.

fn compares_sets(s: String, t: String) -> bool {
    s.len() == t.len() && s.bytes().collect::<BTreeSet<_>>() == t.bytes().collect()
}

fn allows_leftovers(s: String, t: String) -> bool {
    ('a'..='z').all(|letter| t.matches(letter).count() <= s.matches(letter).count())
}

fn compares_sums(s: String, t: String) -> bool {
    let sum = |text: &str| text.bytes().map(u32::from).sum::<u32>();
    s.len() == t.len() && sum(&s) == sum(&t)
}
