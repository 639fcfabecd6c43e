//! Pushes pots into later rounds until every rule holds. Without a cycle, n passes are enough.

fn firing_order(n: i32, rules: Vec<Vec<i32>>) -> Vec<i32> {
    let mut round = vec![0_i64; n as usize];
    for _ in 0..n {
        let mut is_settled = true;
        for (early, late) in rules.iter().map(|rule| (rule[0] as usize, rule[1] as usize)) {
            if round[late] <= round[early] {
                (round[late], is_settled) = (round[early] + 1, false);
            }
        }
        if is_settled {
            let mut order: Vec<_> = (0..n).collect();
            order.sort_by_key(|&pot| round[pot as usize]);
            return order;
        }
    }
    Vec::new()
}
