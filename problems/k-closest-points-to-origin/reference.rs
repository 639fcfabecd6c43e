//! Sorts by the squared distance.

fn k_closest(mut points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
    points.sort_by_key(|point| point[0] * point[0] + point[1] * point[1]);
    points.truncate(k as usize);
    points
}
