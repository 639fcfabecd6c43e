//! Sixty bags that leave one remainder by some step, but for at most one. Most totals near the middle are
//! then out of reach, which a search cannot tell from its bounds.

fn generate(seed: usize, _size: i32) -> String {
    let (step, hooks) = (2 + seed % 3, 24 + seed % 11);
    let mut bags: Vec<_> = (0..60).map(|at| 1 + step * ((seed % 97 + at * 11) % (148 / step))).collect();
    bags[seed % 2 * 59] += seed / 2 % 2;
    let total = bags[1..=hooks].iter().sum::<usize>() + seed / 4 % 3;
    format!("[{bags:?}, {hooks}, {total}]")
}
