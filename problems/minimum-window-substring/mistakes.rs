//! The usual mistakes.

/// For each start, the shortest range from there that covers `t`.
fn covering(s: &str, t: &str) -> Vec<std::ops::Range<usize>> {
    let mut need = [0; 128];
    t.bytes().for_each(|code| need[usize::from(code)] += 1);
    let letters: Vec<_> = s.bytes().map(usize::from).collect();
    let (mut start, mut missing, mut ranges) = (0, t.len(), Vec::new());
    for (last, &letter) in letters.iter().enumerate() {
        missing -= usize::from(need[letter] > 0);
        need[letter] -= 1;
        while missing == 0 {
            ranges.push(start..last + 1);
            need[letters[start]] += 1;
            missing += usize::from(need[letters[start]] > 0);
            start += 1;
        }
    }
    ranges
}

fn shortest(s: &str, ranges: Vec<std::ops::Range<usize>>) -> String {
    s[ranges.into_iter().min_by_key(|range| range.len()).unwrap_or(0..0)].to_owned()
}

fn ignores_repeats(s: String, t: String) -> String {
    shortest(&s, covering(&s, &String::from_iter(t.chars().collect::<BTreeSet<_>>())))
}

fn stops_at_the_first_window(s: String, t: String) -> String {
    let mut ranges = covering(&s, &t);
    let first_end = ranges.first().map_or(0, |range| range.end);
    ranges.retain(|range| range.end == first_end);
    shortest(&s, ranges)
}

fn misses_the_whole_string(s: String, t: String) -> String {
    Some(shortest(&s, covering(&s, &t))).filter(|best| best.len() < s.len()).unwrap_or_default()
}

fn ignores_the_case(s: String, t: String) -> String {
    shortest(&s, covering(&s.to_lowercase(), &t.to_lowercase()))
}

fn returns_s_for_none(s: String, t: String) -> String {
    Some(shortest(&s, covering(&s, &t))).filter(|best| !best.is_empty()).unwrap_or(s)
}
