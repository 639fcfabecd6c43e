//! Patterns with counts of every size.

mod patterns;

fn generate(seed: i64, size: usize) -> String {
    patterns::arguments(seed, (size + 40).min(2000), &[9, 1000, 1_000_000_000, 1_000_000_000])
}
