//! The usual mistakes.

fn wide(mut x: i32) -> i64 {
    let mut result = 0;
    while x != 0 {
        result = result * 10 + i64::from(x % 10);
        x /= 10;
    }
    result
}

fn checked(x: i32) -> i32 {
    wide(x).try_into().unwrap_or(0)
}

fn wraps_around(x: i32) -> i32 {
    wide(x) as i32
}

fn trusts_the_sign(x: i32) -> i32 {
    Some(wide(x) as i32).filter(|result| result.signum() == x.signum()).unwrap_or(0)
}

fn loses_the_sign(x: i32) -> i32 {
    checked(x).abs()
}

fn skips_negatives(x: i32) -> i32 {
    checked(max(x, 0))
}

fn refuses_ten_digits(x: i32) -> i32 {
    Some(checked(x)).filter(|result| result.abs() < 1_000_000_000).unwrap_or(0)
}

fn checks_one_side(x: i32) -> i32 {
    Some(wide(x)).filter(|&result| result <= i32::MAX.into()).unwrap_or(0) as i32
}
