//! Builds the last time at which the order is still short, a bit at a time.

fn earliest_finish(warmup: Vec<i32>, cycle: Vec<i32>, order: i32) -> i64 {
    let made = |time: i64| -> i128 {
        warmup
            .iter()
            .zip(&cycle)
            .map(|(&ready, &each)| i128::from((time - i64::from(ready)).max(0) / i64::from(each)))
            .sum()
    };
    let mut short = 0;
    for bit in (0..51).rev() {
        if made(short + (1 << bit)) < order.into() {
            short += 1 << bit;
        }
    }
    short + 1
}
