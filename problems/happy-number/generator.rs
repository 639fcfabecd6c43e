//! Numbers of every length, of which every other one is happy.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let top = min(10_u64.pow(2 + size.clamp(1, 8) as u32), i32::MAX as u64) as usize;
    let n = std::iter::repeat_with(|| 1 + below(top)).find(|&n| is_happy(n) == (seed % 2 == 0));
    format!("[{}]", n.expect("an endless supply"))
}

/// Every unhappy number comes to 4.
fn is_happy(mut n: usize) -> bool {
    while n != 1 && n != 4 {
        n = n.to_string().bytes().map(|digit| usize::from(digit - b'0').pow(2)).sum();
    }
    n == 1
}
