//! A long run that slides right into a shorter one that slides left, whose first drop swallows it whole.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size.max(1) as usize;
    let run = n - 1 - n / 4;
    let mut volume: Vec<_> = (0..n).map(|_| 1 + below(999_999_999)).collect();
    volume[run] = 1_000_000_000;
    format!("[{volume:?}, {:?}]", "R".repeat(run) + &"L".repeat(n - run))
}
