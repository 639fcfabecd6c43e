//! For each first open day, from the back, tries every last day of that run.

fn best_season(profit: Vec<i64>, fee: i64) -> i64 {
    let mut best_from = vec![0; profit.len() + 2];
    for first in (0..profit.len()).rev() {
        let (mut run, mut best) = (-fee, best_from[first + 1]);
        for last in first..profit.len() {
            run += profit[last];
            best = best.max(run + best_from[last + 2]);
        }
        best_from[first] = best;
    }
    best_from[0]
}
