//! Fills a table of the fewest coins for each amount.

fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
    let mut fewest = vec![Some(0)];
    for sum in 1..=amount {
        let rests =
            coins.iter().filter(|&&coin| coin <= sum).filter_map(|coin| fewest[(sum - coin) as usize]);
        fewest.push(rests.min().map(|count| count + 1));
    }
    fewest[amount as usize].unwrap_or(-1)
}
