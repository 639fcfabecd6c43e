//! The usual mistakes.

/// `update` gets an entry and the one before it, at each match.
fn count(s: &str, t: &str, is_upward: bool, update: fn(i32, i32) -> i32) -> i32 {
    let mut ways = vec![0; t.len() + 1];
    ways[0] = 1;
    for letter in s.bytes() {
        for step in 0..t.len() {
            let j = if is_upward { step } else { t.len() - 1 - step };
            if t.as_bytes()[j] == letter {
                ways[j + 1] = update(ways[j + 1], ways[j]);
            }
        }
    }
    ways[t.len()]
}

fn always_takes_a_match(s: String, t: String) -> i32 {
    count(&s, &t, false, |_, shorter| shorter)
}

fn reuses_a_letter(s: String, t: String) -> i32 {
    count(&s, &t, true, i32::wrapping_add)
}

fn ignores_case(s: String, t: String) -> i32 {
    count(&s.to_lowercase(), &t.to_lowercase(), false, i32::wrapping_add)
}

fn takes_a_remainder(s: String, t: String) -> i32 {
    count(&s, &t, false, |old, shorter| (old + shorter) % 1_000_000_007)
}
