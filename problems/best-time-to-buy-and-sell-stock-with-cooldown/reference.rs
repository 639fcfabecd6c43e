//! Keeps the best balance with a share, just after a sale, and when free to buy.

fn max_profit(prices: Vec<i32>) -> i32 {
    let (mut holding, mut sold, mut free) = (-prices[0], 0, 0);
    for price in prices {
        (holding, sold, free) = (max(holding, free - price), holding + price, max(free, sold));
    }
    max(sold, free)
}
