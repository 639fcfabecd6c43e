//! More keys than the cache can hold, so that it is full for most of the calls.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = size.max(2) as usize - 1;
    let is_large = count > 1000;
    let capacity = if is_large { 3000 } else { 1 + below(2 + count / 10) };
    let keys = if is_large { 10_001 } else { capacity + 1 + below(capacity) };
    let (mut calls, mut arguments) = (vec!["LRUCache"], vec![vec![capacity]]);
    for _ in 0..count {
        let (key, puts) = (below(keys), below(5) < 3);
        calls.push(if puts { "put" } else { "get" });
        arguments.push(if puts { vec![key, below(100_001)] } else { vec![key] });
    }
    format!("[{calls:?},{arguments:?}]")
}
