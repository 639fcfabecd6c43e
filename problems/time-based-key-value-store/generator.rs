//! Long histories of a few keys, with questions at and beside the times at which they were set.

fn generate(seed: i64, size: i32) -> String {
    let mut below = toolkit::random::source(seed as u64);
    let count = size.max(2) as usize - 1;
    // The largest case has one key, and asks only once its history is long.
    let is_large = count > 1000;
    let keys = if is_large { 1 } else { 1 + below(4) };
    let step = [2, 10_000_000 / (count + 1)][below(2)];
    let (mut calls, mut arguments, mut times) = (vec!["TimeMap"], vec!["[]".to_owned()], vec![0]);
    for index in 0..count {
        let key = format!("k{}", below(keys));
        if (is_large && index < count / 2) || below(if is_large { 20 } else { 2 }) == 0 {
            let time = times[times.len() - 1] + 1 + below(step);
            times.push(time);
            calls.push("set");
            arguments.push(format!(r#"["{key}","{:x}",{time}]"#, below(1 << 16)));
        } else {
            let time = (times[below(times.len())] + below(3)).max(2) - 1;
            calls.push("get");
            arguments.push(format!(r#"["{key}",{time}]"#));
        }
    }
    format!("[{calls:?},[{}]]", arguments.join(","))
}
