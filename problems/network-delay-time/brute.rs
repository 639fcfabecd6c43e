//! Follows every path that repeats no node.

fn walk(times: &[Vec<i32>], path: &mut Vec<i32>, time: i32, earliest: &mut HashMap<i32, i32>) {
    let node = path[path.len() - 1];
    earliest.entry(node).and_modify(|best| *best = time.min(*best)).or_insert(time);
    for link in times {
        if link[0] == node && !path.contains(&link[1]) {
            path.push(link[1]);
            walk(times, path, time + link[2], earliest);
            path.pop();
        }
    }
}

fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let mut earliest = HashMap::new();
    walk(&times, &mut vec![k], 0, &mut earliest);
    let last = earliest.values().copied().max();
    last.filter(|_| earliest.len() == n as usize).unwrap_or(-1)
}
