//! Clears the lowest 1 bit until none is left.

fn hamming_weight(mut n: i32) -> i32 {
    let mut count = 0;
    while n != 0 {
        n &= n - 1;
        count += 1;
    }
    count
}
