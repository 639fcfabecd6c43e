//! Kruskal's algorithm, which relabels a whole group at each link.

fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
    let cost = |a: usize, b: usize| (points[a][0] - points[b][0]).abs() + (points[a][1] - points[b][1]).abs();
    let mut pairs: Vec<_> = (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    pairs.sort_by_key(|&(a, b)| cost(a, b));
    let mut groups: Vec<_> = (0..points.len()).collect();
    let mut total = 0;
    for (a, b) in pairs {
        let (kept, merged) = (groups[a], groups[b]);
        if kept != merged {
            total += cost(a, b);
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        }
    }
    total
}
