//! Adds without carrying, and then adds the carries in the same way.

fn get_sum(mut a: i32, mut b: i32) -> i32 {
    while b != 0 {
        (a, b) = (a ^ b, (a & b) << 1);
    }
    a
}
