//! Makes the parts one by one, in order of time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn earliest_finish(warmup: Vec<i32>, cycle: Vec<i32>, order: i32) -> i64 {
    let mut due: BinaryHeap<_> = warmup
        .iter()
        .zip(&cycle)
        .map(|(&ready, &each)| Reverse((i64::from(ready + each), i64::from(each))))
        .collect();
    for _ in 1..order {
        let Reverse((time, each)) = due.pop().unwrap();
        due.push(Reverse((time + each, each)));
    }
    due.peek().map_or(0, |Reverse((time, _))| *time)
}
