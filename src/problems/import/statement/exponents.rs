//! Exponents that a paste has flattened, so that 10^5 reads `105`.

use regex_lite::{Captures, Regex};

/// The line with every exponent back that it may have lost.
pub fn restored(line: &str) -> Option<String> {
    with_exponents(
        line,
        pattern!(r"^(?:(10)(-[1-9]|[2-9]|1[0-8])|(2)(15|16|2[0-9]|3[0-2]|53|6[0-4]))( ?- ?1)?$"),
    )
}

/// The same, but for numbers such as 225 that a writer may well mean. As a bound, such a number is the safer reading.
pub fn surely_restored(line: &str) -> Option<String> {
    let sure = pattern!(r"^(?:(10)(-[1-9]|[2-9]|1[0-8])|(2)(3[12]|6[34]))( ?- ?1)?$");
    let less_one = pattern!(r"^(?:()()|(2)(1[56]|2[0-9]|30|53|6[0-2]))( ?- ?1)$");
    let first = with_exponents(line, sure);
    with_exponents(first.as_deref().unwrap_or(line), less_one).or(first)
}

fn with_exponents(line: &str, power: &Regex) -> Option<String> {
    let token = pattern!(r#""[^"]*"|'[^']*'|\^\(?-?\d+|\d+\.\d+|\b10-[1-9]\b|\b2\d\d ?- ?1\b|\w+"#);
    let fixed =
        token.replace_all(line, |found: &Captures| power.replace(&found[0], "$1$3^$2$4$5").into_owned());
    (fixed != line).then(|| fixed.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_looks_like_a_power_is_suspected() {
        assert_eq!(restored("-109 <= x <= 2 * 1012").unwrap(), "-10^9 <= x <= 2 * 10^12");
        assert_eq!(restored("-231 <= x <= 231 - 1").unwrap(), "-2^31 <= x <= 2^31 - 1");
        assert_eq!(restored("10-5 <= x").unwrap(), "10^-5 <= x");
        assert_eq!(
            surely_restored("-231 <= x < 225 < 230-1 < 104").unwrap(),
            "-2^31 <= x < 225 < 2^30-1 < 10^4"
        );
        for plain in ["1 <= n <= 100", "n <= 1000", "n <= 200", "x105 <= 10^5", "x <= 0.105", r#"s != "105""#]
        {
            assert_eq!(restored(plain), None, "{plain}");
        }
    }
}
