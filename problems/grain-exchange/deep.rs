//! Buyers in one long queue and sellers at many prices, then calls that leave the book as deep as it is.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (size, bid) = (size as usize, 1000);
    let (mut calls, mut arguments) = (vec!["GrainExchange"], vec!["[]".to_owned()]);
    for id in 1..size {
        let (ask, tonnes) = (bid + 1 + below(999_000_000), 1 + below(1_000_000_000));
        let (call, given) = match if id <= size / 2 { id % 2 } else { 2 + below(8) } {
            0 => ("place", format!(r#"[{id}, "buy", {bid}, {tonnes}]"#)),
            1 => ("place", format!(r#"[{id}, "sell", {ask}, {tonnes}]"#)),
            2 => ("cancel", format!("[{}]", 1 + below(size / 2))),
            3 => ("best", r#"["sell"]"#.to_owned()),
            4..=6 => ("depth", format!(r#"["buy", {bid}]"#)),
            7 => ("place", format!(r#"[{id}, "sell", 1, 1]"#)),
            _ => ("place", format!(r#"[{id}, "buy", 1000000000, 1]"#)),
        };
        calls.push(call);
        arguments.push(given);
    }
    format!("[{calls:?}, [{}]]", arguments.join(","))
}
