//! Values that are random, rise, fall or swing from side to side, with many medians between them.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = size.max(3) as usize - 1;
    let style = if count > 300 { 0 } else { below(4) };
    let (mut calls, mut arguments) = (vec!["MedianFinder"], vec![vec![]]);
    for i in 0..count {
        let trend = (i * 99_000 / count + below(1000)) as i32;
        let num = [below(200_001) as i32 - 100_000, trend, -trend, [trend, -trend][below(2)]][style];
        let adds = i == 0 || (i + 1 < count && below(if count > 300 { 5 } else { 3 }) > 0);
        calls.push(if adds { "addNum" } else { "findMedian" });
        arguments.push(if adds { vec![num] } else { vec![] });
    }
    format!("[{calls:?},{arguments:?}]")
}
