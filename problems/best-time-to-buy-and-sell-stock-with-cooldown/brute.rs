//! Tries every plan.

fn max_profit(prices: Vec<i32>) -> i32 {
    best(&prices, 0, false)
}

fn best(prices: &[i32], day: usize, is_holding: bool) -> i32 {
    let Some(price) = prices.get(day) else { return 0 };
    let trading =
        if is_holding { best(prices, day + 2, false) + price } else { best(prices, day + 1, true) - price };
    max(trading, best(prices, day + 1, is_holding))
}
