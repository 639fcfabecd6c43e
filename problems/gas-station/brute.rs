//! Drives from each station in turn.

fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
    let n = gas.len();
    let gets_around = |start: usize| {
        let mut tank = 0;
        (start..start + n).all(|at| {
            tank += gas[at % n] - cost[at % n];
            tank >= 0
        })
    };
    (0..n).find(|&start| gets_around(start)).map_or(-1, |start| start as i32)
}
