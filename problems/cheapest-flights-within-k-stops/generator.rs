//! Cities on a line from the source to the goal. A long hop often costs more than the short ones that it
//! replaces, so the limit on stops decides the price.
//!
//! Large graphs get a cheap chain and random flights instead. The known task accepts a Dijkstra that visits a
//! city again with equally many stops, and that is exponential on a long line of short hops.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(2) as usize;
    let mut names: Vec<_> = (0..n).collect();
    toolkit::random::shuffle(&mut names, &mut below);
    let is_large = n > 14;
    let reach = if is_large { n } else { [2, 3, 1 + n / 4, n][below(4)] };
    let share = if is_large { [4, 15, 90][below(3)] } else { 75 };
    let (is_steep, is_cut_off, back_odds) = (below(4) > 0, below(8) == 0, [2, 10][below(2)]);
    let mut flights = Vec::new();
    for from in 0..n {
        for to in 0..n - usize::from(is_cut_off) {
            let hop = from.abs_diff(to);
            let exists = if to > from {
                hop <= reach && (hop == 1 || below(100) < share)
            } else {
                to < from && below(100 * back_odds) < share
            };
            if exists {
                let unit = 5000 / reach.max(hop).pow(2);
                let price = match (is_steep, is_large) {
                    (true, false) => hop * hop * unit + below(unit + 1),
                    (true, true) if to == from + 1 => 1 + below(20),
                    _ => 1 + below(10_000),
                };
                flights.push([names[from], names[to], price.min(10_000)]);
            }
        }
    }
    toolkit::random::shuffle(&mut flights, &mut below);
    flights.truncate(n * (n - 1) / 2);
    let k = [below(n), below(n), (n / reach + below(3)).saturating_sub(1).min(n - 1)][below(3)];
    format!("[{n},{flights:?},{},{},{k}]", names[0], names[n - 1])
}
