//! The usual mistakes.

fn first_by(mut points: Vec<Vec<i32>>, k: i32, key: fn(i32, i32) -> i32) -> Vec<Vec<i32>> {
    points.sort_by_key(|point| key(point[0], point[1]));
    points.truncate(k as usize);
    points
}

fn adds_the_coordinates(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
    first_by(points, k, |x, y| x.abs() + y.abs())
}

fn keeps_the_farthest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
    first_by(points, k, |x, y| -(x * x + y * y))
}

fn rounds_the_root(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
    first_by(points, k, |x, y| f64::from(x * x + y * y).sqrt() as i32)
}

fn keys_by_distance(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
    let by_distance: BTreeMap<_, _> =
        points.into_iter().map(|point| (point[0].pow(2) + point[1].pow(2), point)).collect();
    by_distance.into_values().take(k as usize).collect()
}
