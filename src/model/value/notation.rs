//! The sites' notation for values: JSON, and the ways that people and Python bend it.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use super::Value;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NotationError(String);

/// Reads a value of any type. Single or curly quotes, `True` and `None` are understood.
pub fn parse(text: &str) -> Result<Value, NotationError> {
    serde_json::from_str(text).or_else(|_| {
        let json = as_json(text);
        serde_json::from_str(&json).map_err(|error| NotationError(explain(&json, &error)))
    })
}

/// Quotes the text at the fault. The parser's line and column are those of the value, which nobody counts by.
fn explain(json: &str, error: &serde_json::Error) -> String {
    const QUOTED: usize = 24;
    let line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let before = &line[..line.floor_char_boundary(error.column().saturating_sub(1))];
    let before = before.trim_end_matches(char::is_alphanumeric);
    let (rest, reason) = (line[before.len()..].trim_end(), error.to_string());
    let quote = &rest[..rest.floor_char_boundary(QUOTED)];
    match reason.split(" at line ").next().unwrap_or_default() {
        _ if json.trim().is_empty() => "got nothing".to_owned(),
        _ if error.is_eof() && json.contains(['[', '"']) => {
            "it ends too soon; close each `[` and quote".to_owned()
        }
        reason if !reason.starts_with("expected") && !error.is_eof() => {
            format!("found {reason} at `{quote}`")
        }
        _ if before.trim().is_empty() => format!("got `{quote}`"),
        _ => format!("it cannot be read from `{quote}` on; look for a missing comma or quote"),
    }
}

fn as_json(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let word = [("True", "true"), ("False", "false"), ("None", "null")]
            .into_iter()
            .find(|(python, _)| rest.starts_with(python));
        if let Some((python, spelled)) = word {
            json.push_str(spelled);
            rest = &rest[python.len()..];
            continue;
        }
        rest = &rest[first.len_utf8()..];
        match first {
            '"' => rest = copy_string(rest, &['"'], &mut json),
            '\'' => rest = copy_string(rest, &['\''], &mut json),
            '“' | '”' => rest = copy_string(rest, &['”', '“'], &mut json),
            '‘' | '’' => rest = copy_string(rest, &['’', '‘'], &mut json),
            '−' | '–' => json.push('-'),
            '\u{200b}' | '\u{feff}' => {}
            space if space.is_whitespace() => json.push(' '),
            other => json.push(other),
        }
    }
    json
}

/// Copies a string's body as a JSON string, and returns what follows its closing quote.
fn copy_string<'a>(body: &'a str, closers: &[char], json: &mut String) -> &'a str {
    json.push('"');
    let mut chars = body.chars();
    while let Some(next) = chars.next() {
        match next {
            _ if closers.contains(&next) => {
                json.push('"');
                break;
            }
            '"' => json.push_str("\\\""),
            '\\' => match chars.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend(std::iter::once('\\').chain(escaped)),
            },
            _ => json.push(next),
        }
    }
    chars.as_str()
}

impl Value {
    /// The notation, cut short enough to sit inside a message.
    pub fn brief(&self) -> String {
        self.shortened(60)
    }

    /// The notation in at most `width` characters, with `…` where it is cut.
    pub fn shortened(&self, width: usize) -> String {
        let mut text = self.start(&mut (width + 1)).to_string();
        if text.chars().nth(width).is_some() {
            text = text.chars().take(width.saturating_sub(1)).chain(['…']).collect();
        }
        text
    }

    /// The same with only so many items, since the rest of a huge array is not worth writing.
    fn start(&self, items_left: &mut usize) -> Self {
        let Self::List(items) = self else { return self.clone() };
        let kept = items.iter().map_while(|item| {
            *items_left = items_left.checked_sub(1)?;
            Some(item.start(items_left))
        });
        Self::List(kept.collect())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(out, "{number}"),
            Self::Double(number) => write!(out, "{number:?}"),
            Self::Other(description) => write!(out, "<{description}>"),
            Self::Bytes(bytes) if str::from_utf8(bytes).is_err() => {
                write!(out, "\"{}\"", bytes.escape_ascii())
            }
            Self::List(items) => {
                out.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    out.write_str(if index == 0 { "" } else { "," })?;
                    item.fmt(out)?;
                }
                out.write_str("]")
            }
            _ => out.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?),
        }
    }
}

/// Bytes as text, with those that are not UTF-8 written as `\xff`.
pub fn readable(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_unit(),
            Self::Bool(truth) => out.serialize_bool(*truth),
            Self::Int(number) => out.serialize_i64(*number),
            Self::Double(number) if number.is_finite() => out.serialize_f64(*number),
            Self::Double(_) | Self::Other(_) => out.collect_str(self),
            Self::Str(text) => out.serialize_str(text),
            Self::List(items) => out.collect_seq(items),
            Self::Bytes(bytes) => out.serialize_str(&readable(bytes)),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a number, a bool, a string or an array")
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E: Error>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Bool(truth))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Int(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        let fitting = i64::try_from(number).map(Value::Int);
        fitting.map_err(|_| E::custom(format!("{number} does not fit in a long (64 bits)")))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Double(number))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Str(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortened_value_starts_as_the_whole_does() {
        let text = "[[[1],[]],[[2,3,4]],[]]";
        for width in 1..text.len() {
            assert_eq!(parse(text).unwrap().shortened(width), format!("{}…", &text[..width - 1]));
        }
        assert_eq!(parse(text).unwrap().shortened(text.len()), text);
    }

    #[test]
    fn a_fault_is_quoted_and_not_counted_to() {
        for (text, message) in [
            ("one", "got `one`"),
            ("tree", "got `tree`"),
            (" ", "got nothing"),
            ("[1, 2", "it ends too soon; close each `[` and quote"),
            ("[1, 2 3]", "it cannot be read from `3]` on; look for a missing comma or quote"),
            ("[1,]", "found trailing comma at `]`"),
        ] {
            assert_eq!(parse(text).unwrap_err().to_string(), message);
        }
    }

    #[test]
    fn pasted_and_python_spellings_are_read() {
        for (typed, meant) in [
            ("['a', 'it\\'s', '\"']", r#"["a","it's","\""]"#),
            ("[True, None, \"True\"]", r#"[true,null,"True"]"#),
            ("[“a”,\u{a0}‘b’]", r#"["a","b"]"#),
            ("−3", "-3"),
        ] {
            assert_eq!(parse(typed).unwrap().to_string(), meant);
        }
    }

    #[test]
    fn endless_nesting_is_an_error() {
        assert!(parse(&"[".repeat(100_000)).is_err());
    }

    #[test]
    fn no_text_makes_it_panic() {
        crate::model::testing::assert_survives(parse, r#"[['it\'s', “é”], [None, True, −1.5e3, "\u00e9"]]"#);
    }
}
