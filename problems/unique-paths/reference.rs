//! Chooses which of the steps go down.

fn unique_paths(m: i32, n: i32) -> i32 {
    let (fewer, more) = (min(m, n) as i64 - 1, max(m, n) as i64 - 1);
    (1..=fewer).fold(1, |ways, step| ways * (more + step) / step) as i32
}
