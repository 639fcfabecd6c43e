//! The usual mistakes.

fn table(coins: &[i32], amount: i32, infinity: i32, reuses: bool) -> i32 {
    let amount = amount as usize;
    let mut fewest = vec![infinity; amount + 1];
    fewest[0] = 0;
    for coin in coins.iter().map(|&coin| coin as usize) {
        for step in coin..=amount {
            let sum = if reuses { step } else { amount + coin - step };
            fewest[sum] = min(fewest[sum], fewest[sum - coin].wrapping_add(1));
        }
    }
    fewest[amount]
}

fn largest_first(mut coins: Vec<i32>, amount: i32) -> i32 {
    coins.sort();
    let (count, left) =
        coins.iter().rfold((0, amount), |(count, left), coin| (count + left / coin, left % coin));
    if left == 0 {
        count
    } else {
        -1
    }
}

fn each_coin_once(coins: Vec<i32>, amount: i32) -> i32 {
    let count = table(&coins, amount, amount + 1, false);
    if count > amount {
        -1
    } else {
        count
    }
}

fn returns_the_marker(coins: Vec<i32>, amount: i32) -> i32 {
    table(&coins, amount, amount + 1, true)
}

fn infinity_overflows(coins: Vec<i32>, amount: i32) -> i32 {
    let count = table(&coins, amount, i32::MAX, true);
    if count == i32::MAX {
        -1
    } else {
        count
    }
}
