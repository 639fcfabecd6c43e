//! Tries every pair of days.

fn max_profit(prices: Vec<i32>) -> i32 {
    let mut best = (0, 0);
    let profit = |(buy, sell): (usize, usize)| prices[sell] - prices[buy];
    for sell in 0..prices.len() {
        for buy in 0..sell {
            if profit((buy, sell)) > profit(best) {
                best = (buy, sell);
            }
        }
    }
    profit(best)
}
