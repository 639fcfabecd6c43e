//! Walks every climb.

fn climb_stairs(n: i32) -> i32 {
    // The optimiser must not merge the repeated calls, as a plain recursion in most languages would not.
    let n = std::hint::black_box(n);
    if n <= 1 {
        1
    } else {
        climb_stairs(n - 1) + climb_stairs(n - 2)
    }
}
