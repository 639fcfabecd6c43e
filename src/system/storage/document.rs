//! A text file that errors can point into, with file, line and caret.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::de::DeserializeOwned;

use super::pasted_debris;
use crate::model::value::closest;

/// The newest `format` of our TOML files.
const FORMAT: i64 = 1;
/// How much of a line is quoted on each side of a fault. A case may be megabytes on one line.
const CONTEXT: usize = 400;

#[derive(Debug)]
pub struct Document {
    /// The path as messages show it.
    pub name: String,
    pub text: String,
    /// The line of the file on which the text starts.
    first_line: usize,
}

/// A fault at a place in a file. It prints as a message, then the line with a caret.
#[derive(Debug, thiserror::Error)]
#[error("{message}\n{excerpt}")]
pub struct FileError {
    message: String,
    excerpt: String,
}

#[derive(serde::Deserialize)]
struct Versioned {
    format: Option<toml::Spanned<i64>>,
}

impl Document {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), first_line: 1 }
    }

    /// The text in parts, cut before every `count`th line that starts with `header`.
    pub fn parts<'a>(&'a self, header: &'a str, count: usize) -> impl Iterator<Item = Self> {
        let starts =
            self.text.match_indices(header).map(|(at, _)| at).filter(|&at| self.text[..at].ends_with('\n'));
        let (mut start, mut first_line) = (0, self.first_line);
        starts.skip(count).step_by(count).chain([self.text.len()]).map(move |end| {
            let part = Self { name: self.name.clone(), text: self.text[start..end].to_owned(), first_line };
            (start, first_line) = (end, part.line(part.text.len()));
            part
        })
    }

    /// The text from a byte offset on.
    pub fn rest(&self, offset: usize) -> Self {
        Self { name: self.name.clone(), text: self.text[offset..].to_owned(), first_line: self.line(offset) }
    }

    /// The line of a byte offset, from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.first_line + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    pub fn error(&self, span: Range<usize>, message: impl Into<String>) -> FileError {
        let text = &self.text;
        let at = text.floor_char_boundary(span.start);
        let line_start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[at..].find('\n').map_or(text.len(), |length| at + length);
        let start = line_start.max(text.floor_char_boundary(at.saturating_sub(CONTEXT)));
        let end = line_end.min(text.floor_char_boundary(at + CONTEXT));
        let marked = at - start..text.floor_char_boundary(span.end).clamp(at, end) - start;
        let snippet = Snippet::source(&text[start..end])
            .path(self.name.as_str())
            .line_start(self.line(at))
            .annotation(AnnotationKind::Primary.span(marked));
        let excerpt =
            Renderer::plain().term_width(100).render(&[Group::with_level(Level::ERROR).element(snippet)]);
        FileError { message: message.into(), excerpt }
    }

    /// Reads the text as TOML. The type's own `format` key goes to [`Self::check_format`].
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        self.parse_repeating(None)
    }

    /// The same, for a file whose keys all belong under repeats of this `header`.
    pub fn parse_repeating<T: DeserializeOwned>(&self, header: Option<&str>) -> Result<T, FileError> {
        toml::from_str(&self.text).map_err(|error| {
            // Keys that we do not know are to be expected in a newer format.
            if let Ok(Versioned { format }) = toml::from_str(&self.text)
                && let Err(too_new) = self.check_format(format.as_ref())
            {
                return too_new;
            }
            let span = error.span().unwrap_or(0..0);
            let line = self.text.lines().nth(self.line(span.start) - self.first_line).unwrap_or_default();
            let mut message = reworded(error.message());
            if let Some(culprit) = pasted_debris(line) {
                message = format!("{message}. The line holds {culprit}");
            } else if let Some(advice) = self.missing_header(&message, span.start, header) {
                message = format!("{message}. {advice}");
            }
            self.error(span, message)
        })
    }

    /// What to do about a key at `at` that is not expected there, if a repeated table's header may have been forgotten.
    fn missing_header(&self, message: &str, at: usize, usual: Option<&str>) -> Option<String> {
        let before = &self.text[..self.text.floor_char_boundary(at)];
        let (above, lead) = before.rsplit_once('\n').unwrap_or(("", before));
        let is_header = |line: &&str| {
            line.starts_with('[') && line[1..].trim_start_matches('[').starts_with(char::is_alphabetic)
        };
        let last = above.lines().rev().map(str::trim).find(is_header);
        let is_twice = message.starts_with("duplicate key");
        let header = match last.and_then(|line| line.split_inclusive("]]").next()) {
            _ if lead.contains(['[', '{']) => return None,
            Some(header) if is_twice && header.starts_with("[[") => header,
            None if is_twice || message.starts_with("unknown key") => usual?,
            _ => return None,
        };
        let name = header.trim_matches(['[', ']']);
        Some(format!("Each {name} begins with a `{header}` line of its own; add one above this {name}"))
    }

    /// Reads a string of the file further. An error points at the string.
    pub fn read<T, E: ToString>(
        &self,
        text: &toml::Spanned<String>,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, FileError> {
        read(text.get_ref()).map_err(|error| self.error(text.span(), error.to_string()))
    }

    /// An error at the bytes `part` of a string's contents.
    pub fn error_within(
        &self,
        text: &toml::Spanned<String>,
        part: Range<usize>,
        message: impl Into<String>,
    ) -> FileError {
        // Escapes shift the contents against the file, and then the whole string is marked.
        let start = self.text[text.span()].find(text.get_ref()).map(|quote| text.span().start + quote);
        self.error(start.map_or(text.span(), |start| start + part.start..start + part.end), message)
    }

    pub fn check_format(&self, format: Option<&toml::Spanned<i64>>) -> Result<(), FileError> {
        let Some(format) = format else { return Ok(()) };
        let message = match *format.get_ref() {
            1..=FORMAT => return Ok(()),
            ..1 => "formats count from 1; write `format = 1`".to_owned(),
            newer => {
                format!("this file has format {newer}, and this judge reads up to {FORMAT}; upgrade oa-judge")
            }
        };
        Err(self.error(format.span(), message))
    }
}

const IN_PLAIN_WORDS: [(&str, &str); 8] = [
    ("missing field", "missing key"),
    ("expected i64", "expected a whole number, without quotes"),
    ("expected u64", "expected a whole number from 0, without quotes"),
    ("expected usize", "expected a whole number from 0, without quotes"),
    ("expected f64", "expected a number, without quotes"),
    (
        "invalid type: map, expected a sequence",
        "expected a list; a repeated table needs double brackets, as in [[case]]",
    ),
    ("expected a map", "expected a table, with a `name = value` line for each entry"),
    ("expected a sequence", "expected a list, in square brackets"),
];

/// Turns serde's "unknown field `a`, expected one of `b`, `c`" into a suggestion.
fn reworded(message: &str) -> String {
    let message =
        message.trim().replace("unknown field", "unknown key").replace("unknown variant", "unknown value");
    let mut quoted = message.split('`').skip(1).step_by(2);
    match (message.split_once(", expected"), quoted.next()) {
        (Some((fault, _)), Some(typed)) if fault.starts_with("unknown") => match closest(typed, quoted) {
            Some(meant) => format!("{fault}; did you mean `{meant}`?"),
            None => message,
        },
        _ => IN_PLAIN_WORDS.iter().fold(message.clone(), |text, (jargon, plain)| text.replace(jargon, plain)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Titled {
        title: String,
    }

    fn parse(text: &str) -> Result<String, String> {
        let document = Document::new("a.toml", text);
        document.parse::<Titled>().map(|titled| titled.title).map_err(|error| error.to_string())
    }

    #[test]
    fn a_slip_gets_a_suggestion_and_a_caret() {
        let shown = parse("\ntitel = 'x'").unwrap_err();
        assert!(shown.starts_with("unknown key `titel`; did you mean `title`?"), "{shown}");
        assert!(shown.contains("a.toml:2:1") && shown.contains("^^^^^"), "{shown}");
    }

    #[test]
    fn a_newer_format_asks_for_an_upgrade_before_anything_else() {
        assert!(parse("novel = 1\nformat = 2").unwrap_err().contains("upgrade"));
    }

    #[test]
    fn a_forgotten_header_is_named() {
        let message =
            |text| Document::new("a", text).parse_repeating::<Titled>(Some("[[case]]")).unwrap_err().message;
        for text in ["input = 1", "input = 1\ninput = 2", "[[case]] # a\ninput = [\n[1]]\n\ninput = 2"] {
            assert!(
                message(text).ends_with("a `[[case]]` line of its own; add one above this case"),
                "{text}"
            );
        }
        assert!(parse("[[group]]\nname = 1\nname = 2").unwrap_err().contains("Each group begins"));
        assert_eq!(message("[[case]]\ninput = { a = 1, a = 2 }"), "duplicate key");
    }

    #[test]
    fn pasted_quotes_are_named() {
        assert!(parse("title = “x”").unwrap_err().contains("curly quote"));
        assert!(parse("```toml\ntitle = 'x'\n```").unwrap_err().contains("Markdown fence"));
    }
}
