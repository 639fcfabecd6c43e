//! The usual mistakes.

fn cost(a: &[i32], b: &[i32]) -> i32 {
    (a[0] - b[0]).abs() + (a[1] - b[1]).abs()
}

fn walks_to_the_nearest(mut points: Vec<Vec<i32>>) -> i32 {
    let (mut at, mut total) = (points.remove(0), 0);
    while let Some(next) = (0..points.len()).min_by_key(|&index| cost(&at, &points[index])) {
        total += cost(&at, &points[next]);
        at = points.remove(next);
    }
    total
}

fn allows_cycles(points: Vec<Vec<i32>>) -> i32 {
    let pairs = (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut costs: Vec<_> = pairs.map(|(a, b)| cost(&points[a], &points[b])).collect();
    costs.sort_unstable();
    costs[..points.len() - 1].iter().sum()
}

fn links_nearest_neighbours(points: Vec<Vec<i32>>) -> i32 {
    let links = (0..points.len()).filter_map(|a| {
        let b = (0..points.len()).filter(|&b| b != a).min_by_key(|&b| cost(&points[a], &points[b]))?;
        Some((min(a, b), max(a, b)))
    });
    links.collect::<HashSet<_>>().into_iter().map(|(a, b)| cost(&points[a], &points[b])).sum()
}

fn links_in_input_order(points: Vec<Vec<i32>>) -> i32 {
    (0..points.len()).filter_map(|a| points[..a].iter().map(|other| cost(&points[a], other)).min()).sum()
}
