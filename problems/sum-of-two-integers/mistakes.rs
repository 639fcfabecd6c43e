//! The usual mistakes.

fn never_carries(a: i32, b: i32) -> i32 {
    a ^ b
}

fn carries_once(a: i32, b: i32) -> i32 {
    a ^ b ^ ((a & b) << 1)
}

fn forgets_the_shift(mut a: i32, mut b: i32) -> i32 {
    while b != 0 {
        (a, b) = (a ^ b, a & b);
    }
    a
}

fn stops_at_a_negative_carry(mut a: i32, mut b: i32) -> i32 {
    while b > 0 {
        (a, b) = (a ^ b, (a & b) << 1);
    }
    a
}
