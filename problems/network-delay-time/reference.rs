//! Bellman-Ford.

fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    const NEVER: i32 = i32::MAX / 2;
    let mut earliest = vec![NEVER; n as usize];
    earliest[k as usize - 1] = 0;
    for _ in 1..n {
        for link in &times {
            let (from, to) = (link[0] as usize - 1, link[1] as usize - 1);
            earliest[to] = earliest[to].min(earliest[from] + link[2]);
        }
    }
    earliest.into_iter().max().filter(|&last| last < NEVER).unwrap_or(-1)
}
