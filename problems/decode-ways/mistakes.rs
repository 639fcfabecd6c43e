//! The usual mistakes, each as a wrong idea of what a code is.

fn count(s: &str, least_single: u8, is_pair: fn(u8) -> bool) -> i32 {
    let (mut before, mut ways, mut previous) = (0_i32, 1, 0);
    for digit in s.bytes().map(|byte| byte - b'0') {
        let alone = if digit >= least_single { ways } else { 0 };
        let paired = if is_pair(10 * previous + digit) { before } else { 0 };
        (before, ways, previous) = (ways, paired.wrapping_add(alone), digit);
    }
    ways
}

fn zero_is_a_letter(s: String) -> i32 {
    count(&s, 0, |pair| (10..=26).contains(&pair))
}

fn allows_a_leading_zero(s: String) -> i32 {
    count(&s, 1, |pair| (1..=26).contains(&pair))
}

fn allows_up_to_29(s: String) -> i32 {
    count(&s, 1, |pair| (10..=29).contains(&pair))
}

fn stops_at_25(s: String) -> i32 {
    count(&s, 1, |pair| (10..26).contains(&pair))
}

fn second_digit_up_to_6(s: String) -> i32 {
    count(&s, 1, |pair| (10..=26).contains(&pair) && pair % 10 <= 6)
}
