//! A tree from the source, with further links. In a quarter of the cases no link enters the last nodes.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(2) as usize;
    let mut names: Vec<_> = (1..=n).collect();
    toolkit::random::shuffle(&mut names, &mut below);
    let reached = if below(4) == 0 { n - 1 - below(min(3, n - 1)) } else { n };
    // A fast chain makes the routes with the most links the best.
    let is_chain = below(2) == 0;
    let mut links = BTreeMap::new();
    for to in 1..reached {
        links.insert((if is_chain { to - 1 } else { below(to) }, to), below(if is_chain { 4 } else { 101 }));
    }
    let count = [n, 3 * n, 2 * n * n][below(3)];
    for _ in 0..count {
        let (from, to) = (below(n), below(n));
        if from != to && (to < reached || from >= reached) && links.len() < 6000 {
            links.entry((from, to)).or_insert(if is_chain { 50 + below(51) } else { below(101) });
        }
    }
    if links.is_empty() {
        links.insert((1, 0), below(101));
    }
    let mut times: Vec<_> =
        links.into_iter().map(|((from, to), delay)| [names[from], names[to], delay]).collect();
    toolkit::random::shuffle(&mut times, &mut below);
    format!("[{times:?},{n},{}]", names[0])
}
