//! Exponents that a paste has flattened, so that 10^5 reads `105`.

use regex_lite::Captures;

/// The line with its likely exponents back, if it seems to have lost any.
pub fn restored(line: &str) -> Option<String> {
    let token = pattern!(r#""[^"]*"|'[^']*'|\^\(?-?\d+|\d+\.\d+|\b10-[1-9]\b|\w+"#);
    let power = pattern!(r"^(?:(10)(-[1-9]|[2-9]|1[0-8])|(2)(15|16|2[0-9]|3[0-2]|53|6[0-4]))$");
    let fixed =
        token.replace_all(line, |found: &Captures| power.replace(&found[0], "$1$3^$2$4").into_owned());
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
        for plain in ["1 <= n <= 100", "n <= 1000", "n <= 200", "x105 <= 10^5", "x <= 0.105", r#"s != "105""#]
        {
            assert_eq!(restored(plain), None, "{plain}");
        }
    }
}
