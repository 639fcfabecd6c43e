//! Tries every position for each letter of t.

fn num_distinct(s: String, t: String) -> i32 {
    choices(s.as_bytes(), t.as_bytes())
}

fn choices(s: &[u8], t: &[u8]) -> i32 {
    let Some((letter, rest)) = t.split_first() else { return 1 };
    (0..s.len()).filter(|&at| s[at] == *letter).map(|at| choices(&s[at + 1..], rest)).sum()
}
