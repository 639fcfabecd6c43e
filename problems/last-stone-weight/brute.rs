//! Sorts before each round, and keeps a stone that is gone as a weight of 0.

fn last_stone_weight(mut stones: Vec<i32>) -> i32 {
    for last in (1..stones.len()).rev() {
        stones[..=last].sort();
        stones[last - 1] = stones[last] - stones[last - 1];
    }
    stones[0]
}
