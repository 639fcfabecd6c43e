//! Keeps the best total so far, and the best with the kiosk open on the latest day.

fn best_season(profit: Vec<i64>, fee: i64) -> i64 {
    let (mut best, mut open) = (0, -fee);
    for earned in profit {
        open = open.max(best - fee) + earned;
        best = best.max(open);
    }
    best
}
