//! Counts the payments of each amount, with one more coin value at a time.

fn change(amount: i32, coins: Vec<i32>) -> i32 {
    // A count that saturates is no part of an answer that fits.
    let mut ways = vec![0_u64; amount as usize + 1];
    ways[0] = 1;
    for coin in coins {
        for sum in coin as usize..ways.len() {
            ways[sum] = ways[sum].saturating_add(ways[sum - coin as usize]);
        }
    }
    ways[amount as usize] as i32
}
