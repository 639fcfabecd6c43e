//! Patterns with small counts.

mod patterns;

fn generate(seed: i64, size: usize) -> String {
    patterns::arguments(seed, size + 3, &[3, 3, 4, 15])
}
