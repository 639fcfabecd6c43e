//! One multiplication or division for each factor.

fn my_pow(x: f64, n: i32) -> f64 {
    (0..n.unsigned_abs()).fold(1.0, |result, _| if n < 0 { result / x } else { result * x })
}
