//! A long climb and a long descent, so that the days near the top reach far on both sides.

fn generate(seed: i64, _size: i32) -> String {
    let days = 120_000;
    let top = days / 2 + seed % 1000 * 7;
    let visitors: Vec<_> =
        (0..days).map(|day| 2 * (days - (day - top).abs()) + i64::from(day < top)).collect();
    format!("[{visitors:?}]")
}
