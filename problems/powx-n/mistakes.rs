//! The usual mistakes.

fn power(mut base: f64, mut exponent: i64) -> f64 {
    let mut result = 1.0;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result *= base;
        }
        (base, exponent) = (base * base, exponent / 2);
    }
    result
}

fn negates_in_32_bits(x: f64, n: i32) -> f64 {
    power(if n < 0 { 1.0 / x } else { x }, n.wrapping_abs().into())
}

fn ignores_the_sign(x: f64, n: i32) -> f64 {
    power(x, i64::from(n).abs())
}

fn drops_the_odd_factor(x: f64, n: i32) -> f64 {
    match n {
        0 => 1.0,
        1 => x,
        -1 => 1.0 / x,
        _ => drops_the_odd_factor(x * x, n / 2),
    }
}

fn skips_negative_exponents(x: f64, n: i32) -> f64 {
    power(x, n.into())
}
