//! A balanced string, flat or deep. In half the cases it then gets one small change.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (length, depth) = ((size as usize / 2 * 2).max(2), [2, 3, 1000][below(3)]);
    let (mut brackets, mut due) = (Vec::new(), Vec::new());
    while brackets.len() < length {
        if due.is_empty() || brackets.len() + due.len() < length && below(depth) > 0 {
            let kind = below(3);
            brackets.push(b"([{"[kind]);
            due.push(b")]}"[kind]);
        } else {
            brackets.extend(due.pop());
        }
    }
    if below(2) == 0 {
        let at = below(length - 1);
        match below(4) {
            0 => brackets[at] = b"([{)]}"[below(6)],
            1 => brackets.truncate(length - 1),
            _ => brackets.swap(at, at + 1),
        }
    }
    format!("[{:?}]", String::from_utf8(brackets).unwrap())
}
