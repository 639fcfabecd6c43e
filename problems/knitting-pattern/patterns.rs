//! Patterns, each with a position that is often at the border of a part.

const LAST_POSITION: u64 = 1_000_000_000_000_000_000;

/// A pattern of at most `size` characters, whose counts are at most one of `ceilings`, and a position.
fn arguments(seed: i64, size: usize, ceilings: &[usize]) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let mut pattern = String::new();
    // The stitches so far within each open bracket, and the positions at which parts have ended.
    let (mut lengths, mut borders) = (vec![0_u64], Vec::new());
    loop {
        let room = size - pattern.len() - (lengths.len() - 1);
        let can_close = lengths.len() > 1 && !pattern.ends_with('(');
        let once = if room >= 4 && below(4) == 0 {
            pattern.push('(');
            lengths.push(0);
            continue;
        } else if can_close && (room == 0 || below(3) == 0) {
            pattern.push(')');
            lengths.pop().unwrap_or(0)
        } else if room > 0 {
            pattern.push(char::from(b'a' + below(26) as u8));
            1
        } else {
            break;
        };
        let ceiling = ceilings[below(ceilings.len())];
        let mut count = 1 + below(ceiling) as u64;
        if below(3) > 0 && pattern.len() + count.to_string().len() + lengths.len() - 1 <= size {
            pattern += &count.to_string();
        } else {
            count = 1;
        }
        let depth = lengths.len() - 1;
        lengths[depth] = lengths[depth].saturating_add(once.saturating_mul(count));
        borders.push(lengths.iter().copied().fold(0, u64::saturating_add).min(LAST_POSITION));
    }
    let (border, end) = (borders[below(borders.len())], lengths[0].min(LAST_POSITION));
    let anywhere = ((below(1 << 30) as u64) << 30 | below(1 << 30) as u64) % end;
    let position = [border - 1, border, end - 1, end, anywhere, anywhere, anywhere][below(7)];
    format!("[{pattern:?}, {position}]")
}

/// Small counts and counts of every size, by turns.
fn generate(seed: i64, size: usize) -> String {
    match seed % 2 {
        0 => arguments(seed, (size + 3).min(2000), &[3, 3, 4, 15]),
        _ => arguments(seed, (size + 40).min(2000), &[9, 1000, 1_000_000_000, 1_000_000_000]),
    }
}
