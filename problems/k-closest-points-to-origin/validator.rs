//! There is no tie for the last place.

fn validate(points: Vec<Vec<i32>>, k: i32) -> bool {
    let mut squares: Vec<_> = points.iter().map(|point| point[0].pow(2) + point[1].pow(2)).collect();
    squares.sort_unstable();
    squares.get(k as usize) != squares.get(k as usize - 1)
}
