//! At most one station is a valid start.

fn validate(gas: Vec<i32>, cost: Vec<i32>) -> bool {
    let n = gas.len();
    let mut totals = vec![0];
    for at in 0..2 * n {
        totals.push(totals[at] + i64::from(gas[at % n] - cost[at % n]));
    }
    // A start is valid if no later total is lower. Unless the ring loses fuel, a second lap adds no lower one.
    let (mut lowest, mut starts) = (i64::MAX, 0);
    for at in (0..2 * n).rev() {
        lowest = min(lowest, totals[at + 1]);
        starts += usize::from(at < n && lowest >= totals[at]);
    }
    starts <= 1
}
