//! The answer is at most 2 * 10^9.

fn validate(m: i32, n: i32) -> bool {
    let mut row = vec![1_u64; n as usize];
    for _ in 1..m {
        for col in 1..row.len() {
            row[col] = row[col].saturating_add(row[col - 1]);
        }
    }
    row[row.len() - 1] <= 2_000_000_000
}
