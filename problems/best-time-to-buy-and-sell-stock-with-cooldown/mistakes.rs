//! The usual mistakes.

fn with_rest(prices: &[i32], rest: usize) -> i32 {
    let (mut holding, mut profits) = (-prices[0], vec![0]);
    for (day, price) in prices.iter().enumerate() {
        profits.push(max(profits[day], holding + price));
        holding = max(holding, profits[day.saturating_sub(rest)] - price);
    }
    profits[prices.len()]
}

fn no_cooldown(prices: Vec<i32>) -> i32 {
    with_rest(&prices, 0)
}

fn rests_two_days(prices: Vec<i32>) -> i32 {
    with_rest(&prices, 2)
}

fn trades_once(prices: Vec<i32>) -> i32 {
    with_rest(&prices, prices.len())
}

fn sells_at_every_peak(prices: Vec<i32>) -> i32 {
    let (mut day, mut profit) = (0, 0);
    while day + 1 < prices.len() {
        let bought = day;
        while day + 1 < prices.len() && prices[day + 1] > prices[day] {
            day += 1;
        }
        profit += prices[day] - prices[bought];
        day += if day > bought { 2 } else { 1 };
    }
    profit
}
