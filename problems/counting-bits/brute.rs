//! Counts each number by itself.

fn count_bits(n: i32) -> Vec<i32> {
    (0..=n).map(|i| i.count_ones() as i32).collect()
}
