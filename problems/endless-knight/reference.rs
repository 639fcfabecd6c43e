//! Counts the moves that stray from a straight run, on either side of the line far = 2 * near.

fn endless_knight_moves(x: i64, y: i64) -> i64 {
    let (far, near) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let lead = far - near;
    match (far, near) {
        (1, 0) => 3,
        (2, 2) => 4,
        _ => lead - 2 * (lead - near).div_euclid(if near > lead { 3 } else { 4 }),
    }
}
