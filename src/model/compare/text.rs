//! Compares the output of stdin/stdout programs.

use super::{Mismatch, Mode, Place, Rules};
use crate::model::value::Value;

pub fn compare(rules: &Rules, expected: &[u8], actual: &[u8]) -> Result<(), Mismatch> {
    let [mut wanted, mut given] = [expected, actual].map(|text| Pieces::new(text, rules.mode));
    let mut tokens = 0;
    loop {
        let (left, right) = (wanted.next(), given.next());
        let (left_text, right_text) = (left.map(|(_, text)| text), right.map(|(_, text)| text));
        match (left_text, right_text) {
            (None, None) => return Ok(()),
            (Some(left), Some(right)) if agree(rules, left, right) => {
                tokens += usize::from(!is_space(left[0]))
            }
            _ => {
                let at = right.map_or(actual.len(), |(offset, _)| offset);
                let line = 1 + actual[..at].iter().filter(|&&byte| byte == b'\n').count();
                let shown = |piece: Option<&[u8]>| {
                    piece.map_or_else(
                        || "the end of the output".to_owned(),
                        |piece| Value::Bytes(piece.to_vec()).brief(),
                    )
                };
                let place = match right_text {
                    Some(piece) if !is_space(piece[0]) => format!("line {line}, token {}", tokens + 1),
                    Some(_) => format!("white space on line {line}"),
                    None => format!("token {}", tokens + 1),
                };
                return Err(Mismatch {
                    credit: 0.0,
                    message: format!("{place}: expected {}, got {}", shown(left_text), shown(right_text)),
                    place: Place::Text {
                        expected: left.map_or(expected.len(), |(offset, _)| offset),
                        actual: at,
                    },
                });
            }
        }
    }
}

fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}

fn agree(rules: &Rules, expected: &[u8], actual: &[u8]) -> bool {
    if expected == actual || (rules.ignore_case && expected.eq_ignore_ascii_case(actual)) {
        return true;
    }
    if rules.mode == Mode::Lines && is_space(expected[0]) && is_space(actual[0]) {
        return line_breaks_and_indent(expected) == line_breaks_and_indent(actual);
    }
    let number =
        |token: &[u8]| str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|number| number.is_finite());
    rules.tolerance.is_some_and(|tolerance| match (number(expected), number(actual)) {
        (Some(expected), Some(actual)) => tolerance.admits(expected, actual),
        _ => false,
    })
}

/// What is left of a run of white space once the ends of lines are trimmed.
fn line_breaks_and_indent(space: &[u8]) -> (usize, Option<&[u8]>) {
    let lines = || space.split(|&byte| byte == b'\n');
    (lines().count(), lines().next_back())
}

/// The tokens of a text with their offsets, and the runs of white space between them where those count.
struct Pieces<'a> {
    text: &'a [u8],
    offset: usize,
    mode: Mode,
}

impl<'a> Pieces<'a> {
    fn new(text: &'a [u8], mode: Mode) -> Self {
        Self { text: if mode == Mode::Exact { text } else { text.trim_ascii_end() }, offset: 0, mode }
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = (usize, &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (start, rest) = (self.offset, &self.text[self.offset..]);
            let blank = is_space(*rest.first()?);
            let length = rest.iter().position(|&byte| is_space(byte) != blank).unwrap_or(rest.len());
            self.offset += length;
            if !blank || self.mode != Mode::Tokens {
                return Some((start, &rest[..length]));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::compare::Tolerance;

    fn passes(expected: &str, actual: &str) -> [bool; 3] {
        [Mode::Tokens, Mode::Lines, Mode::Exact].map(|mode| {
            compare(&Rules { mode, ..Rules::default() }, expected.as_bytes(), actual.as_bytes()).is_ok()
        })
    }

    #[test]
    fn each_mode_minds_its_share_of_white_space() {
        assert_eq!(passes("2\n3\n", "2\n3\n"), [true, true, true]);
        assert_eq!(passes("2\n3\n", "2 \r\n3"), [true, true, false]);
        assert_eq!(passes("2\n3\n", "2 3\n"), [true, false, false]);
        assert_eq!(passes("2\n3\n", "2\n 3\n"), [true, false, false]);
        assert_eq!(passes("2\n3\n", "23\n"), [false, false, false]);
        assert_eq!(passes("2\n", "2\n3\n"), [false, false, false]);
    }

    #[test]
    fn the_first_wrong_token_is_shown_escaped() {
        let mismatch = compare(&Rules::default(), b"1\n2 3", b"1\n2 \xff").unwrap_err();
        assert_eq!(mismatch.message, r#"line 2, token 3: expected "3", got "\xff""#);
    }

    #[test]
    fn tolerance_and_case_are_off_until_asked_for() {
        let lenient =
            Rules { tolerance: Some(Tolerance::FOR_DOUBLES), ignore_case: true, ..Rules::default() };
        assert!(compare(&lenient, b"YES 1.0", b"yes 1.000001").is_ok());
        assert!(compare(&lenient, b"1.0", b"nan").is_err());
        assert!(compare(&Rules::default(), b"1.0", b"1.00").is_err());
        assert!(compare(&Rules::default(), b"YES", b"yes").is_err());
    }

    #[test]
    fn no_output_makes_it_panic() {
        crate::model::testing::assert_survives(
            |actual| passes("1 2.5\r\n\n é\n", actual),
            "1 2.5\r\n\n é\x0b\n",
        );
    }
}
