//! The shuffled tickets of a random trip. It may leave its first airports for good, which makes dead ends.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(1) as usize;
    let (letters, count) = ([3, 26][below(2)], 2 + below([3, 1 + n / 3, n][seed.rem_euclid(3) as usize]));
    let mut airports = vec!["JFK".to_owned()];
    while airports.len() < 2 * count {
        let letters = if count > 10 { 26 } else { letters };
        let name: String =
            (0..3).map(|_| char::from(b"AZJBCDEFGHIKLMNOPQRSTUVWXY"[below(letters)])).collect();
        if !airports.contains(&name) {
            airports.push(name);
        }
    }
    let leaves_at = [n, n - 1, below(n)][below(3)];
    let (mut at, mut tickets) = (0, Vec::new());
    while tickets.len() < n {
        let next = below(count) + if tickets.len() < leaves_at { 0 } else { count };
        if next != at {
            tickets.push([&airports[at], &airports[next]]);
            at = next;
        }
    }
    toolkit::random::shuffle(&mut tickets, &mut below);
    format!("[{tickets:?}]")
}
