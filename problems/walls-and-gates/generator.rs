//! Rooms with scattered walls and a few gates, so that the walks are long. A large size means the largest.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let [rows, cols] = [(); 2].map(|()| if size > 60 { 250 } else { size as usize + below(4) });
    let walls = [0, 10, 25, 35][below(4)];
    let mut rooms: Vec<Vec<_>> = (0..rows)
        .map(|_| (0..cols).map(|_| if below(100) < walls { -1 } else { i32::MAX }).collect())
        .collect();
    for _ in 0..=below(5) {
        rooms[below(rows)][below(cols)] = 0;
    }
    format!("[{rooms:?}]")
}
