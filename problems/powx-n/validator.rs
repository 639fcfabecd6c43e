//! The power is defined, and at most 10^4 in size.

fn validate(x: f64, n: i32) -> bool {
    (x != 0.0 || n > 0) && x.powf(n.into()).abs() <= 1e4
}
