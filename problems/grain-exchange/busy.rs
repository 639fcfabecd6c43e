//! Orders that crowd around one price, so that queues form, trade in part and are cancelled.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let (base, most) = (1 + below(999_999_990), [6, 100, 1_000_000_000][below(3)]);
    let (mut calls, mut arguments, mut ids) = (vec!["GrainExchange"], vec!["[]".to_owned()], Vec::new());
    for index in 1..size as usize {
        let (side, price) = [("buy", base + below(4)), ("sell", base + 2 + below(4))][below(2)];
        let (call, given) = match below(10) {
            0 | 1 if !ids.is_empty() => ("cancel", format!("[{}]", ids[below(ids.len())])),
            2 => ("best", format!("[{side:?}]")),
            3 | 4 => ("depth", format!("[{side:?}, {price}]")),
            _ => {
                let id = below(1000) * 1_000_000 + index;
                ids.push(id);
                ("place", format!("[{id}, {side:?}, {price}, {}]", 1 + below(most)))
            }
        };
        calls.push(call);
        arguments.push(given);
    }
    format!("[{calls:?}, [{}]]", arguments.join(","))
}
