//! Keeps each point that has fewer than k closer ones.

fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
    let square = |point: &[i32]| point[0].pow(2) + point[1].pow(2);
    let closer = |point: &[i32]| points.iter().filter(|other| square(other) < square(point)).count();
    points.iter().filter(|point| closer(point) < k as usize).cloned().collect()
}
