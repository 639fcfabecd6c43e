//! Styled text, broken into lines. Whatever is put on a page is escaped, so no text can steer a terminal.

use std::fmt::Display;

use crate::model::picture::{Color, Picture, Span, Style};
use crate::model::units;

pub const PLAIN: Style = Style::NONE;
pub const BOLD: Style = Style { bold: true, ..PLAIN };
pub const DIM: Style = Style { dim: true, ..PLAIN };
pub const GOOD: Style = Style { color: Some(Color::Palette(2)), ..BOLD };
pub const BAD: Style = Style { color: Some(Color::Palette(1)), ..BOLD };
pub const NOTICE: Style = Style { color: Some(Color::Palette(3)), ..PLAIN };

pub struct Page {
    pub spans: Vec<Span>,
    /// How wide prose may run. None where a sentence should stay on one line.
    pub width: Option<usize>,
    /// Of the line being written.
    column: usize,
}

impl Page {
    pub fn new(width: Option<usize>) -> Self {
        Self { spans: Vec::new(), width, column: 0 }
    }

    pub fn plain_text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    pub fn put(&mut self, style: Style, text: impl Display) -> &mut Self {
        let text = escaped(&text.to_string());
        self.column = match text.rsplit_once('\n') {
            Some((_, last)) => last.chars().count(),
            None => self.column + text.chars().count(),
        };
        self.spans.push(Span { text, style });
        self
    }

    pub fn end(&mut self) -> &mut Self {
        self.put(PLAIN, '\n')
    }

    pub fn line(&mut self, style: Style, text: impl Display) -> &mut Self {
        self.put(style, text).end()
    }

    /// Goes on with the current line, and breaks between words. Further lines start after `indent`.
    pub fn flow(&mut self, style: Style, indent: usize, text: &str) -> &mut Self {
        let Some(width) = self.width else { return self.put(style, text) };
        for word in text.split_inclusive(' ') {
            if self.column > indent && self.column + word.trim_end().chars().count() > width {
                self.end().put(PLAIN, " ".repeat(indent));
            }
            self.put(style, word);
        }
        self
    }

    /// Each line of `text` after `indent`, up to `most` of them.
    pub fn block(&mut self, style: Style, indent: usize, text: &str, most: usize) -> &mut Self {
        const LONGEST_LINE: usize = 400;
        let mut lines = text.lines();
        for line in lines.by_ref().take(most) {
            let cut = line.floor_char_boundary(LONGEST_LINE);
            self.put(PLAIN, " ".repeat(indent))
                .put(style, &line[..cut])
                .line(DIM, if cut < line.len() { "…" } else { "" });
        }
        match lines.count() as u64 {
            0 => self,
            more => self.line(DIM, format!("{:indent$}… {}", "", units::counted(more, "more line"))),
        }
    }

    pub fn picture(&mut self, indent: usize, picture: &Picture) -> &mut Self {
        for row in picture.shown_rows() {
            self.put(PLAIN, " ".repeat(indent));
            for Span { text, style } in row {
                self.put(*style, &text[..text.floor_char_boundary(4000_usize.saturating_sub(self.column))]);
            }
            self.end();
        }
        self
    }

    /// A tick or a cross, and a space.
    pub fn mark(&mut self, is_good: bool) -> &mut Self {
        if is_good { self.put(GOOD, "✓ ") } else { self.put(BAD, "✗ ") }
    }

    /// An indented paragraph.
    pub fn note(&mut self, style: Style, indent: usize, text: &str) -> &mut Self {
        self.put(PLAIN, " ".repeat(indent)).flow(style, indent, text).end()
    }

    pub fn warning(&mut self, text: &str) -> &mut Self {
        self.put(NOTICE, "Warning: ").flow(PLAIN, 2, text).end()
    }

    pub fn error(&mut self, text: &str) -> &mut Self {
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        self.put(BAD, "error: ").flow(PLAIN, 2, first).end().block(PLAIN, 0, rest, 80)
    }
}

/// Whether a character could move the cursor, start an escape sequence or reorder a line.
pub fn is_unsafe(character: char) -> bool {
    (character.is_control() && !matches!(character, '\n' | '\t'))
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            _ if !is_unsafe(character) => safe.push(character),
            '\0'..='\x7f' => safe.extend((character as u8).escape_ascii().map(char::from)),
            _ => safe.extend(character.escape_unicode()),
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_keeps_its_escapes() {
        let sly = "\x1b[31mred\x1b[2J\x1b]0;title\x07\u{9b}";
        assert_eq!(Page::new(None).put(PLAIN, sly).plain_text(), r"\x1b[31mred\x1b[2J\x1b]0;title\x07\u{9b}");
        assert_eq!(
            Page::new(None).picture(0, &Picture::parse(sly)).plain_text(),
            "red\\x1b[2J\\x1b]0;title\\x07\\u{9b}\n"
        );
    }
}
