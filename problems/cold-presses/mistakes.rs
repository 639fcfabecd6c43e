//! The usual mistakes, each as one departure from the same search.

const CEILING: i64 = 2_000_000_000_000_000;

/// For each press, its parts by `time`, which is negative while it is cold.
fn parts<'a>(warmup: &'a [i32], cycle: &'a [i32], time: i64) -> impl Iterator<Item = i64> + 'a {
    warmup.iter().zip(cycle).map(move |(&ready, &each)| (time - i64::from(ready)) / i64::from(each))
}

fn made(warmup: &[i32], cycle: &[i32], time: i64) -> i64 {
    parts(warmup, cycle, time).map(|count| count.max(0)).fold(0, i64::saturating_add)
}

fn first(mut high: i64, is_enough: impl Fn(i64) -> bool) -> i64 {
    let mut low = 0;
    while low < high {
        let time = (low + high) / 2;
        if is_enough(time) {
            high = time
        } else {
            low = time + 1
        }
    }
    low
}

fn counts_cold_presses(warmup: Vec<i32>, cycle: Vec<i32>, order: i32) -> i64 {
    first(CEILING, |time| parts(&warmup, &cycle, time).fold(0, i64::saturating_add) >= order.into())
}

fn stops_on_exact_count(warmup: Vec<i32>, cycle: Vec<i32>, order: i32) -> i64 {
    let (mut low, mut high) = (0, CEILING);
    while low < high {
        let time = (low + high) / 2;
        match made(&warmup, &cycle, time).cmp(&order.into()) {
            std::cmp::Ordering::Less => low = time + 1,
            std::cmp::Ordering::Equal => return time,
            std::cmp::Ordering::Greater => high = time,
        }
    }
    low
}

fn low_ceiling(warmup: Vec<i32>, cycle: Vec<i32>, order: i32) -> i64 {
    first(i32::MAX.into(), |time| made(&warmup, &cycle, time) >= order.into())
}

fn ceiling_without_warmup(warmup: Vec<i32>, cycle: Vec<i32>, order: i32) -> i64 {
    let slowest = cycle.iter().copied().max().unwrap_or(0);
    first(i64::from(slowest) * i64::from(order), |time| made(&warmup, &cycle, time) >= order.into())
}

fn count_overflows(warmup: Vec<i32>, cycle: Vec<i32>, order: i32) -> i64 {
    first(CEILING, |time| {
        parts(&warmup, &cycle, time).map(|count| count.max(0)).fold(0, i64::wrapping_add) >= order.into()
    })
}
