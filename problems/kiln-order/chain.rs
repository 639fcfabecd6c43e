//! One chain through all the pots, with its numbers and its rules shuffled.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(2) as usize;
    let mut pots: Vec<_> = (0..n).collect();
    (1..n).for_each(|index| pots.swap(index, below(index + 1)));
    let mut rules: Vec<_> = pots.windows(2).collect();
    (1..n - 1).for_each(|index| rules.swap(index, below(index + 1)));
    format!("[{n}, {rules:?}]")
}
