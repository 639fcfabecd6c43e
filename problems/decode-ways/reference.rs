//! Keeps the counts of the last two prefixes.

fn num_decodings(s: String) -> i32 {
    let (mut before, mut ways, mut previous) = (0_i128, 1, 0);
    for digit in s.bytes().map(|byte| byte - b'0') {
        let alone = if digit > 0 { ways } else { 0 };
        let paired = if (10..=26).contains(&(10 * previous + digit)) { before } else { 0 };
        (before, ways, previous) = (ways, alone + paired, digit);
    }
    ways as i32
}
