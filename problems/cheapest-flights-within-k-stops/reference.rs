//! One round of Bellman-Ford for each flight allowed.

fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    const NONE: i32 = i32::MAX / 2;
    let mut prices = vec![NONE; n as usize];
    prices[src as usize] = 0;
    for _ in 0..=k {
        let before = prices.clone();
        for flight in &flights {
            let to = flight[1] as usize;
            prices[to] = prices[to].min(before[flight[0] as usize] + flight[2]);
        }
    }
    Some(prices[dst as usize]).filter(|&price| price < NONE).unwrap_or(-1)
}
