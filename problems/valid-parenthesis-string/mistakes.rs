//! The usual mistakes.

/// Whether each `closer` has some other character before it.
fn covers(mut symbols: impl Iterator<Item = char>, closer: char) -> bool {
    let mut spare = 0;
    symbols.all(|symbol| {
        spare += if symbol == closer { -1 } else { 1 };
        spare >= 0
    })
}

fn is_valid(s: &str) -> bool {
    covers(s.chars(), ')') && covers(s.chars().rev(), '(')
}

fn closes_with_earlier_stars(s: String) -> bool {
    covers(s.chars(), ')') && 2 * s.matches('(').count() <= s.len()
}

fn opens_with_later_stars(s: String) -> bool {
    covers(s.chars().rev(), '(') && 2 * s.matches(')').count() <= s.len()
}

fn never_deletes(s: String) -> bool {
    s.len() % 2 == 0 && is_valid(&s)
}

fn all_stars_alike(s: String) -> bool {
    ["(", ")", ""].iter().any(|choice| is_valid(&s.replace('*', choice)))
}
