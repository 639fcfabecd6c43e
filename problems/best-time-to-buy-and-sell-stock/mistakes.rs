//! The usual mistakes.

fn sells_before_buying(prices: Vec<i32>) -> i32 {
    prices.iter().max().unwrap() - prices.iter().min().unwrap()
}

fn buys_at_the_lowest_price(prices: Vec<i32>) -> i32 {
    let buy = (0..prices.len()).min_by_key(|&day| prices[day]).unwrap();
    prices[buy..].iter().max().unwrap() - prices[buy]
}

fn trades_many_times(prices: Vec<i32>) -> i32 {
    prices.windows(2).map(|days| (days[1] - days[0]).max(0)).sum()
}

fn accepts_a_loss(prices: Vec<i32>) -> i32 {
    let mut lowest = prices[0];
    let profit = |&price: &i32| {
        let profit = price - lowest;
        lowest = lowest.min(price);
        profit
    };
    prices[1..].iter().map(profit).max().unwrap_or(0)
}
