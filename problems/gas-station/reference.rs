//! Skips every station that a failed trip has passed.

fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    let (mut start, mut tank, mut total) = (0, 0, 0);
    for at in 0..gas.len() {
        tank += gas[at] - cost[at];
        total += gas[at] - cost[at];
        if tank < 0 {
            (start, tank) = (at as i32 + 1, 0);
        }
    }
    if total < 0 {
        -1
    } else {
        start
    }
}
