//! Any 100 seeds in a row give each shape once. No value repeats, so a cell out of turn always shows.

fn generate(seed: i64, _size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (rows, cols) = (1 + seed as usize % 10, 1 + seed as usize / 10 % 10);
    let mut values = Vec::from_iter(-100..=100);
    toolkit::random::shuffle(&mut values, &mut below);
    format!("[{:?}]", Vec::from_iter(values.chunks(cols).take(rows)))
}
