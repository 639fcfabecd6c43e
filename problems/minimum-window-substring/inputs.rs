//! The validator and the generator, which share the test for a single answer.

/// For each end, the shortest substring that ends there and covers `t`.
fn covering<'a>(s: &'a [u8], t: &[u8]) -> Vec<&'a [u8]> {
    let mut spare = [0; 128];
    t.iter().for_each(|&code| spare[usize::from(code)] -= 1);
    let (mut start, mut missing, mut windows) = (0, t.len(), Vec::new());
    for (last, &code) in s.iter().enumerate() {
        missing -= usize::from(spare[usize::from(code)] < 0);
        spare[usize::from(code)] += 1;
        if missing == 0 {
            while spare[usize::from(s[start])] > 0 {
                spare[usize::from(s[start])] -= 1;
                start += 1;
            }
            windows.push(&s[start..=last]);
        }
    }
    windows
}

fn has_one_answer(s: &[u8], t: &[u8]) -> bool {
    let windows = covering(s, t);
    let Some(best) = windows.iter().min_by_key(|window| window.len()) else { return true };
    windows.iter().all(|window| window.len() > best.len() || window == best)
}

fn validate(s: String, t: String) -> bool {
    has_one_answer(s.as_bytes(), t.as_bytes())
}

/// Draws `t` from the letters of `s`, and draws again after a tie.
fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size as usize;
    let mut alphabet: Vec<_> = (b'a'..=b'z').flat_map(|code| [code, code.to_ascii_uppercase()]).collect();
    alphabet.truncate([3, 6, 52][below(3)]);
    loop {
        let s: Vec<_> = (0..size).map(|_| alphabet[below(alphabet.len())]).collect();
        let mut t = s.clone();
        toolkit::random::shuffle(&mut t, &mut below);
        t.truncate(1 + size / 8 + below(size / 3 + 1));
        // No window covers a letter that `s` lacks.
        if seed % 5 == 0 && !s.contains(&b'z') {
            t[0] = b'z';
        }
        if has_one_answer(&s, &t) {
            return format!("{:?}", [s, t].map(|text| String::from_utf8(text).unwrap()));
        }
    }
}
