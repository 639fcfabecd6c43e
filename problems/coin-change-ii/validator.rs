//! The answer fits in 32 bits.

fn validate(amount: i32, coins: Vec<i32>) -> bool {
    let mut ways = vec![0_u64; amount as usize + 1];
    ways[0] = 1;
    for coin in coins {
        for sum in coin as usize..ways.len() {
            ways[sum] = ways[sum].saturating_add(ways[sum - coin as usize]);
        }
    }
    ways[amount as usize] <= i32::MAX as u64
}
