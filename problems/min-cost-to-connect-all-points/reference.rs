//! Prim's algorithm, with no heap.

fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
    let mut outside: Vec<_> = points.iter().map(|point| (i32::MAX, point[0], point[1])).collect();
    outside[0].0 = 0;
    let mut total = 0;
    while let Some(next) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
        let (cost, x, y) = outside.swap_remove(next);
        total += cost;
        for other in &mut outside {
            other.0 = other.0.min((other.1 - x).abs() + (other.2 - y).abs());
        }
    }
    total
}
