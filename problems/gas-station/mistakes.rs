//! The usual mistakes.

fn spare(gas: &[i32], cost: &[i32]) -> i32 {
    gas.iter().sum::<i32>() - cost.iter().sum::<i32>()
}

fn candidate(gas: &[i32], cost: &[i32]) -> i32 {
    let (mut start, mut tank) = (0, 0);
    for at in 0..gas.len() {
        tank += gas[at] - cost[at];
        if tank < 0 {
            (start, tank) = (at as i32 + 1, 0);
        }
    }
    start
}

fn ignores_the_total(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    Some(candidate(&gas, &cost)).filter(|&start| start < gas.len() as i32).unwrap_or(-1)
}

fn needs_fuel_to_spare(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    if spare(&gas, &cost) <= 0 {
        return -1;
    }
    candidate(&gas, &cost)
}

fn starts_at_the_largest_gain(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    if spare(&gas, &cost) < 0 {
        return -1;
    }
    (0..gas.len()).min_by_key(|&at| cost[at] - gas[at]).expect("a station") as i32
}

fn starts_where_it_failed(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    if spare(&gas, &cost) < 0 {
        return -1;
    }
    max(candidate(&gas, &cost) - 1, 0)
}
