//! Text on its way to a terminal. Whatever is put on a page is escaped, so no output can steer the terminal.

use std::fmt::{Display, Write as _};
use std::io::{self, IsTerminal, Write as _};
use std::sync::OnceLock;

use anstyle::{AnsiColor, Style};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default();

static FAILURE: OnceLock<io::Error> = OnceLock::new();

/// Why stdout could not be written, if it could not. A reader that has left is no failure.
pub fn output_failure() -> Option<&'static io::Error> {
    FAILURE.get().filter(|error| error.kind() != io::ErrorKind::BrokenPipe)
}

/// Whether all that was printed has arrived. A command without an end of its own ends when it has not.
pub fn has_reader() -> bool {
    FAILURE.get().is_none()
}

#[derive(Default)]
pub struct Page {
    text: String,
    /// Of the line being written.
    column: usize,
    /// For text that goes into a file, in place of the terminal's.
    own_width: Option<usize>,
}

impl Page {
    /// How wide prose may run: None in a pipe, where a sentence should stay on one line for `grep`.
    pub fn width() -> Option<usize> {
        let size = rustix::termios::tcgetwinsize(io::stdout()).ok()?;
        Some(usize::from(size.ws_col).clamp(40, 100))
    }

    pub fn with_width(width: usize) -> Self {
        Self { own_width: Some(width), ..Self::default() }
    }

    /// How wide prose may run on this page.
    pub fn room(&self) -> Option<usize> {
        self.own_width.or_else(Self::width)
    }

    /// The text without its styles.
    pub fn plain_text(&self) -> String {
        anstream::adapter::strip_str(&self.text).to_string()
    }

    /// Begins at the top of an empty screen, if stdout is one.
    pub fn new_screen(&mut self) -> &mut Self {
        if io::stdout().is_terminal() {
            self.text.push_str("\x1b[H\x1b[2J");
        }
        self
    }

    pub fn put(&mut self, style: Style, text: impl Display) -> &mut Self {
        let text = escaped(&text.to_string());
        self.column = match text.rsplit_once('\n') {
            Some((_, last)) => last.chars().count(),
            None => self.column + text.chars().count(),
        };
        let _ = write!(self.text, "{style}{text}{style:#}");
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
        let Some(width) = self.room() else { return self.put(style, text) };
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
            more => {
                self.line(DIM, format!("{:indent$}… {}", "", crate::model::units::counted(more, "more line")))
            }
        }
    }

    /// A problem's picture, whose colour codes, and no others, are let through.
    pub fn picture(&mut self, indent: usize, picture: &str) -> &mut Self {
        for line in picture.lines().take(100) {
            let mut parts = line[..line.floor_char_boundary(4000)].split("\x1b[");
            self.put(PLAIN, " ".repeat(indent)).put(PLAIN, parts.next().unwrap_or_default());
            for part in parts {
                match part
                    .split_once('m')
                    .filter(|(code, _)| code.bytes().all(|byte| byte.is_ascii_digit() || byte == b';'))
                {
                    Some((code, rest)) => drop(write!(self.text, "\x1b[{code}m{}", escaped(rest))),
                    None => drop(self.put(PLAIN, format!("\x1b[{part}"))),
                }
            }
            let _ = write!(self.text, "{}", anstyle::Reset);
            self.end();
        }
        self
    }

    pub fn warning(&mut self, text: &str) -> &mut Self {
        self.put(NOTICE, "Warning: ").flow(PLAIN, 2, text).end()
    }

    pub fn error(&mut self, text: &str) -> &mut Self {
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        self.put(BAD, "error: ").flow(PLAIN, 2, first).end().block(PLAIN, 0, rest, 80)
    }

    /// Writes the page to stdout, and empties it.
    pub fn print(&mut self) {
        let text = std::mem::take(self).text;
        let mut out = anstream::stdout().lock();
        if let Err(error) = out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            FAILURE.get_or_init(|| error);
        }
    }

    /// Writes the page to stderr, and empties it.
    pub fn eprint(&mut self) {
        let _ = anstream::stderr().write_all(std::mem::take(self).text.as_bytes());
    }
}

/// Whether a character could move the cursor, start an escape sequence or reorder a line.
pub(super) fn is_unsafe(character: char) -> bool {
    (character.is_control() && !matches!(character, '\n' | '\t'))
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(super) fn escaped(text: &str) -> String {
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

/// Bytes as text, with those that are not UTF-8 written as `\xff`.
pub(super) fn readable(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_picture_keeps_its_colours_and_nothing_keeps_other_escapes() {
        let sly = "\x1b[31mred\x1b[2J\x1b]0;title\x07\u{9b}";
        assert_eq!(Page::default().put(PLAIN, sly).text, r"\x1b[31mred\x1b[2J\x1b]0;title\x07\u{9b}");
        assert_eq!(
            Page::default().picture(0, sly).text,
            "\x1b[31mred\\x1b[2J\\x1b]0;title\\x07\\u{9b}\x1b[0m\n"
        );
    }
}
