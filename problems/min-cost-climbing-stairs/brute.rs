//! Tries every route.

fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
    min(climb(&cost, 0), climb(&cost, 1))
}

fn climb(cost: &[i32], step: usize) -> i32 {
    cost.get(step).map_or(0, |price| price + min(climb(cost, step + 1), climb(cost, step + 2)))
}
