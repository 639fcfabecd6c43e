//! A palindrome in mixed case, with other characters strewn in. In half the cases, one pair is spoiled.

const COUNTED: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789";
/// These include the neighbours of the letters and digits in ASCII.
const SKIPPED: &[u8] = b"   ,.!'_/:@[`{\\\"~";

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size as usize;
    let length = size - below(size / 3 + 1);
    let mut kept: Vec<_> = (0..length).map(|_| COUNTED[below(COUNTED.len())]).collect();
    for at in 0..length / 2 {
        kept[length - 1 - at] = kept[at];
    }
    for code in &mut kept {
        if below(4) == 0 {
            code.make_ascii_uppercase();
        }
    }
    if seed % 2 == 0 {
        let (at, digit) = (below(length), b'0' + below(10) as u8);
        match below(4) {
            0 => (kept[at], kept[length - 1 - at]) = (digit, digit + 32),
            1 => (kept[at], kept[length - 1 - at]) = (digit, b'0' + below(10) as u8),
            _ => kept[at] = COUNTED[below(COUNTED.len())],
        }
    }
    let mut places: Vec<_> = (0..size).map(|at| at < length).collect();
    toolkit::random::shuffle(&mut places, &mut below);
    let mut kept = kept.into_iter();
    let codes =
        places
            .into_iter()
            .map(|counts| if counts { kept.next().unwrap() } else { SKIPPED[below(SKIPPED.len())] });
    format!("[{:?}]", codes.map(char::from).collect::<String>())
}
