//! Builds a tall spike, then charges nearly all of it again and again, until single invoices pass 32 bits.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let size = size as usize;
    let (mut calls, mut arguments) = (vec!["InvoiceSpike"], vec![vec![]]);
    for index in 1..size {
        let (call, given) = match below(40) {
            _ if index <= size / 2 => ("add", vec![1 + below(1_000_000_000)]),
            0 => ("settle", vec![]),
            1..=6 => ("owed", vec![]),
            _ => ("surcharge", vec![size / 2 - below(size / 20 + 1), 100_000 - below(1000)]),
        };
        calls.push(call);
        arguments.push(given);
    }
    format!("[{calls:?}, {arguments:?}]")
}
