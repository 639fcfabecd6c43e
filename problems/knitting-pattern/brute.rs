//! Knits the row one stitch at a time, jumping back in the pattern for each repeat.

fn stitch_at(pattern: Vec<u8>, mut position: u64) -> char {
    let mut open = Vec::new();
    let mut repeats = vec![0; pattern.len()];
    let mut at = 0;
    while at < pattern.len() {
        let start = match pattern[at] {
            b'(' => {
                open.push(at);
                at += 1;
                continue;
            }
            b')' => open.pop().unwrap_or(0),
            letter if position == 0 => return char::from(letter),
            _ => {
                position -= 1;
                at
            }
        };
        let digits = pattern[at + 1..].iter().take_while(|byte| byte.is_ascii_digit());
        let (next, count) =
            digits.fold((at + 1, 0), |(next, count), digit| (next + 1, count * 10 + u64::from(digit - b'0')));
        repeats[start] = (repeats[start] + 1) % count.max(1);
        at = if repeats[start] == 0 { next } else { start };
    }
    '-'
}
