//! The usual mistakes.

/// `extend` gets the end so far and a letter's last position, and gives the new end.
fn lengths(s: &str, extend: fn(i32, i32) -> i32) -> Vec<i32> {
    let last: HashMap<u8, i32> = s.bytes().zip(0..).collect();
    let (mut lengths, mut start, mut end) = (Vec::new(), 0, 0);
    for (letter, at) in s.bytes().zip(0..) {
        end = if at == start { last[&letter] } else { extend(end, last[&letter]) };
        if at == end {
            lengths.push(end + 1 - start);
            start = end + 1;
        }
    }
    lengths
}

fn first_letter_decides(s: String) -> Vec<i32> {
    lengths(&s, |end, _| end)
}

fn lets_the_end_move_back(s: String) -> Vec<i32> {
    lengths(&s, |_, last| last)
}

fn returns_the_cuts(s: String) -> Vec<i32> {
    let mut cuts = lengths(&s, max);
    for at in 1..cuts.len() {
        cuts[at] += cuts[at - 1];
    }
    cuts
}

fn one_too_short(s: String) -> Vec<i32> {
    lengths(&s, max).into_iter().map(|length| length - 1).collect()
}
