//! The usual mistakes.

fn counts_orders(amount: i32, coins: Vec<i32>) -> i32 {
    let mut ways = vec![1];
    for sum in 1..=amount {
        let before = coins.iter().filter(|&&coin| coin <= sum).map(|coin| ways[(sum - coin) as usize]);
        ways.push(before.fold(0, i32::wrapping_add));
    }
    ways[amount as usize]
}

fn count(amount: i32, coins: &[i32], is_upward: bool, modulus: u64) -> i32 {
    let amount = amount as usize;
    let mut ways = vec![0; amount + 1];
    ways[0] = 1;
    for coin in coins.iter().map(|&coin| coin as usize) {
        for step in coin..=amount {
            let sum = if is_upward { step } else { amount + coin - step };
            ways[sum] = (ways[sum] + ways[sum - coin]) % modulus;
        }
    }
    ways[amount] as i32
}

fn each_coin_once(amount: i32, coins: Vec<i32>) -> i32 {
    count(amount, &coins, false, 1 << 32)
}

fn no_way_to_pay_nothing(amount: i32, coins: Vec<i32>) -> i32 {
    if amount == 0 {
        0
    } else {
        count(amount, &coins, true, 1 << 32)
    }
}

fn takes_a_remainder(amount: i32, coins: Vec<i32>) -> i32 {
    count(amount, &coins, true, 1_000_000_007)
}
