//! Two hubs that each gain one island at a time, and are joined last. One is named first in its cables and
//! the other second, so sets that are joined without regard to size grow a long chain either way.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(2) as usize;
    let mut islands: Vec<_> = (0..n).collect();
    (1..n).for_each(|index| islands.swap(index, below(index + 1)));
    let (west, east) = islands.split_at(n / 2);
    let mut cables: Vec<_> = west[1..].iter().map(|&island| [west[0], island]).collect();
    cables.extend(east[1..].iter().map(|&island| [island, east[0]]));
    cables.push([west[0], east[0]]);
    format!("[{n}, {cables:?}]")
}
