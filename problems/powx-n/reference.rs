//! The library's power. Its rounding error does not grow with the exponent, so a solution has the whole tolerance.

fn my_pow(x: f64, n: i32) -> f64 {
    x.powf(n.into())
}
