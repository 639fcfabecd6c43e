//! The usual mistakes.

fn misses_the_top_bit(mut n: i32) -> i32 {
    let mut count = 0;
    while n > 1 {
        count += n % 2;
        n /= 2;
    }
    count
}

fn counts_every_digit(n: i32) -> i32 {
    format!("{n:b}").len() as i32
}

fn reads_thirty_bits(n: i32) -> i32 {
    (0..30).map(|bit| n >> bit & 1).sum()
}
