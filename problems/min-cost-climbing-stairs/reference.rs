//! Keeps the least cost of reaching the last two positions.

fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
    cost.windows(2).fold((0, 0), |(below, here), pair| (here, min(below + pair[0], here + pair[1]))).1
}
