//! Tries every number of each coin.

fn change(amount: i32, coins: Vec<i32>) -> i32 {
    payments(amount, &coins)
}

fn payments(amount: i32, coins: &[i32]) -> i32 {
    let Some((coin, others)) = coins.split_first() else { return (amount == 0) as i32 };
    (0..=amount / coin).map(|count| payments(amount - count * coin, others)).sum()
}
