//! Draws coins and counts the payments of every amount. Then it picks an amount whose count fits in 32 bits.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = (size as usize + 3).min(300);
    let least = 1 + below(count * 2);
    let mut coins: Vec<_> = (least..least + count * (2 + below(8))).collect();
    toolkit::random::shuffle(&mut coins, &mut below);
    coins.truncate(count);
    let mut ways = vec![0_u64; 5001];
    ways[0] = 1;
    for &coin in &coins {
        for sum in coin..ways.len() {
            ways[sum] = ways[sum].saturating_add(ways[sum - coin]);
        }
    }
    let allowed: Vec<_> = (0..ways.len()).rev().filter(|&sum| ways[sum] <= i32::MAX as u64).collect();
    let amount = allowed[if below(3) == 0 { below(allowed.len()) } else { 0 }];
    format!("[{amount}, {coins:?}]")
}
