//! Points in clusters, whose links to each other are among the dearest pairs.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let spread = [40, 5000, 1_000_000][below(3)];
    let corners: Vec<_> = (0..1 + below(6)).map(|_| [(); 2].map(|_| below(2_000_001 - spread))).collect();
    let (mut seen, mut points) = (HashSet::new(), Vec::new());
    while points.len() < size.max(1) as usize {
        let point = corners[below(corners.len())].map(|low| (low + below(spread + 1)) as i32 - 1_000_000);
        if seen.insert(point) {
            points.push(point);
        }
    }
    format!("[{points:?}]")
}
