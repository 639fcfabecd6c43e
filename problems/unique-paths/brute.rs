//! Walks every route.

fn unique_paths(m: i32, n: i32) -> i32 {
    match (m, n) {
        (0, _) | (_, 0) => 0,
        (1, 1) => 1,
        _ => unique_paths(m - 1, n) + unique_paths(m, n - 1),
    }
}
