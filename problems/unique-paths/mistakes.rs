//! The usual mistakes.

fn counts_cells_as_steps(m: i32, n: i32) -> i32 {
    (1..=min(m, n) as i64).fold(1, |ways, step| ways * (max(m, n) as i64 + step) / step) as i32
}

fn factorials_overflow(m: i32, n: i32) -> i32 {
    let factorial = |top: i32| (1..=top as i64).fold(1, i64::wrapping_mul);
    factorial(m + n - 2).checked_div(factorial(m - 1).wrapping_mul(factorial(n - 1))).unwrap_or(0) as i32
}

fn product_overflows(m: i32, n: i32) -> i32 {
    (1..min(m, n)).fold(1, |ways: i32, step| ways.wrapping_mul(max(m, n) - 1 + step) / step)
}

fn divides_first(m: i32, n: i32) -> i32 {
    (1..min(m, n)).fold(1, |ways, step| ways * ((max(m, n) - 1 + step) / step))
}
