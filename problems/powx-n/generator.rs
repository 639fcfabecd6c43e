//! Picks the exponent and the size of the result, and takes the root. Nearly any other base gives 0 or too much.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = match below(8) {
        0 => [i32::MIN, i32::MIN, i32::MIN + 1, i32::MAX][below(4)],
        1 => (1 + below(i32::MAX as usize) as i32) * [1, -1][below(2)],
        _ => (1 + below((1 << size.clamp(2, 31)) - 1) as i32) * [1, -1][below(2)],
    };
    // The margin below 10^4 covers the rounding of the base.
    let result = 10_f64.powf(below(6900) as f64 / 1000.0 - 3.0);
    let root = result.powf(1.0 / f64::from(n)).min(99.99);
    let decimals = max(5, 4 + n.unsigned_abs().ilog10() as usize);
    format!("[{:.decimals$}, {n}]", root * [1.0, -1.0][below(2)])
}
