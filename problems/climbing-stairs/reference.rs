//! Keeps the counts of the last two steps.

fn climb_stairs(n: i32) -> i32 {
    (1..n).fold((1, 1), |(below, here), _| (here, below + here)).1
}
