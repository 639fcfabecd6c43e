//! Moves the window's start past the last copy of each character.

fn length_of_longest_substring(s: String) -> usize {
    let (mut after_last, mut start, mut best) = ([0; 128], 0, 0);
    for (end, code) in (1..).zip(s.bytes().map(usize::from)) {
        start = start.max(after_last[code]);
        after_last[code] = end;
        best = best.max(end - start);
    }
    best
}
