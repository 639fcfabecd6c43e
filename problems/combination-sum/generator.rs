//! Takes candidates in a random order, and passes over any that would make 150 combinations.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let target = 40 - below(25);
    let length = if below(3) == 0 { 30 } else { min(size as usize + 1, 30) };
    let mut pool: Vec<usize> = (2..=min(40, 4 + 2 * length + below(10))).collect();
    toolkit::random::shuffle(&mut pool, &mut below);
    let (mut candidates, mut ways) = (Vec::new(), vec![0; target + 1]);
    ways[0] = 1;
    for x in pool {
        let mut with = ways.clone();
        (x..=target).for_each(|sum| with[sum] += with[sum - x]);
        if with[target] < 150 && candidates.len() < length {
            candidates.push(x);
            ways = with;
        }
    }
    format!("[{candidates:?}, {target}]")
}
