//! The usual mistakes.

fn starts_from_zero(n: i32) -> i32 {
    (1..n).fold((0, 1), |(below, here), _| (here, below + here)).1
}

fn ignores_order(n: i32) -> i32 {
    n / 2 + 1
}

fn overwrites_too_soon(n: i32) -> i32 {
    let (mut below, mut here) = (1, 1_i32);
    for _ in 1..n {
        below = here;
        here = here.wrapping_add(below);
    }
    here
}
