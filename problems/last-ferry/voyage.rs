//! One route through every port, with the ports and the ferries shuffled.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    const MOST: usize = 1_000_000_000;
    let n = size.max(2) as usize;
    let mut ports: Vec<_> = (0..n).collect();
    (2..n - 1).for_each(|index| ports.swap(index, 1 + below(index)));
    let mut ferries: Vec<_> =
        ports.windows(2).map(|leg| [leg[0], leg[1], below(MOST), 1 + below(MOST), 1 + below(MOST)]).collect();
    (1..n - 1).for_each(|index| ferries.swap(index, below(index + 1)));
    format!("[{n}, {ferries:?}, {}]", 1_000_000_000_000_000 - below(MOST))
}
