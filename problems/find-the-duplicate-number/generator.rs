//! The values 1 to n, one more copy of one of them, and sometimes further copies in place of others.

use toolkit::random::{shuffle, source};

fn generate(seed: i64, size: i32) -> String {
    let mut below = source(seed as u64);
    let n = size.max(2) as usize - 1;
    let repeated = [1, n, 1 + below(n), 1 + below(n), 1 + below(n)][below(5)];
    let mut nums: Vec<_> = (1..=n).filter(|&value| value != repeated).collect();
    shuffle(&mut nums, &mut below);
    nums.truncate((n - 1).saturating_sub([0, 0, 1, below(n)][below(4)]));
    nums.resize(n + 1, repeated);
    // With the copies left at the end, a search through the pairs finds them last.
    if below(4) > 0 {
        shuffle(&mut nums, &mut below);
    }
    format!("[{nums:?}]")
}
