//! A number that ends in a run of nines, which may be all of it.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let n = size as usize;
    let mut digits: Vec<_> = (0..n).map(|at| if at == 0 { 1 + below(9) } else { below(10) }).collect();
    digits[below(n)..].fill(9);
    format!("[{digits:?}]")
}
