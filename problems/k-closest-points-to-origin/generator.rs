//! Random points, with a k that splits no tie.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(1) as usize;
    // Long inputs have few ties and no order, since the known task accepts quickselect with a plain pivot.
    let reach = if n > 500 { 10_000 } else { [2, 5, 20, 10_000][below(4)] };
    let points: Vec<_> =
        (0..n).map(|_| [(); 2].map(|_| below(2 * reach + 1) as i32 - reach as i32)).collect();
    let mut squares: Vec<_> = points.iter().map(|[x, y]| x * x + y * y).collect();
    squares.sort_unstable();
    let farthest = squares[below(n)];
    format!("[{points:?},{}]", squares.partition_point(|&square| square <= farthest))
}
