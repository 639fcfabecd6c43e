//! Tries every number of coins of each kind.

fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
    fewest(&coins, amount).unwrap_or(-1)
}

fn fewest(coins: &[i32], amount: i32) -> Option<i32> {
    let Some((coin, others)) = coins.split_first() else {
        return (amount == 0).then_some(0);
    };
    (0..=amount / coin).filter_map(|count| Some(count + fewest(others, amount - count * coin)?)).min()
}
