//! Writes pages and JSON lines to stdout and stderr.

use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write as _};
use std::sync::OnceLock;

use anstyle::{Ansi256Color, Effects};
use serde::Serialize;

use crate::model::picture::{Color, Span, Style};
use crate::model::text::{Page, is_unsafe};

static FAILURE: OnceLock<io::Error> = OnceLock::new();

pub trait Print {
    /// Writes the page to stdout, and empties it.
    fn print(&mut self);
    fn eprint(&mut self);
}

/// An empty page as wide as the terminal. In a pipe a sentence stays on one line, for `grep`.
pub fn page() -> Page {
    Page::new(
        rustix::termios::tcgetwinsize(io::stdout()).ok().map(|size| usize::from(size.ws_col).clamp(40, 100)),
    )
}

/// Prints an object on one line, after the `format` field that every line has.
pub fn print_json(object: &impl Serialize) {
    #[derive(Serialize)]
    struct Line<T> {
        format: u32,
        #[serde(flatten)]
        object: T,
    }
    let text = serde_json::to_string(&Line { format: 1, object }).expect("our objects have string keys");
    // JSON allows some characters raw that could steer a terminal.
    let mut line = String::with_capacity(text.len() + 1);
    for character in text.chars() {
        if is_unsafe(character) {
            _ = write!(line, "\\u{:04x}", u32::from(character))
        } else {
            line.push(character)
        }
    }
    write_out(&(line + "\n"));
}

/// Goes to the top of an empty screen, if stdout is one.
pub fn clear() {
    if io::stdout().is_terminal() {
        write_out("\x1b[H\x1b[2J");
    }
}

/// Rings the bell, if stdout is a terminal. The user's eyes are on the editor.
pub fn ring() {
    if io::stdout().is_terminal() {
        _ = io::stdout().write_all(b"\x07").and_then(|()| io::stdout().flush());
    }
}

/// Why stdout could not be written, if it could not. A reader that has left is no failure.
pub fn output_failure() -> Option<&'static io::Error> {
    FAILURE.get().filter(|error| error.kind() != io::ErrorKind::BrokenPipe)
}

/// Whether all that was printed has arrived. A command without an end of its own ends when it has not.
pub fn has_reader() -> bool {
    FAILURE.get().is_none()
}

impl Print for Page {
    fn print(&mut self) {
        write_out(&with_codes(self));
    }

    fn eprint(&mut self) {
        _ = anstream::stderr().write_all(with_codes(self).as_bytes());
    }
}

fn write_out(text: &str) {
    let mut out = anstream::stdout().lock();
    if let Err(error) = out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        FAILURE.get_or_init(|| error);
    }
}

fn with_codes(page: &mut Page) -> String {
    page.spans
        .drain(..)
        .map(|Span { text, style }| format!("{0}{text}{0:#}", terminal_style(style)))
        .collect()
}

fn terminal_style(style: Style) -> anstyle::Style {
    let color = |color| match color {
        Color::Palette(index) => Ansi256Color(index).into_ansi().map_or(index.into(), anstyle::Color::from),
        Color::Rgb([red, green, blue]) => (red, green, blue).into(),
    };
    let effects = Effects::new()
        .set(Effects::BOLD, style.bold)
        .set(Effects::DIMMED, style.dim)
        .set(Effects::ITALIC, style.italic)
        .set(Effects::UNDERLINE, style.underline)
        .set(Effects::INVERT, style.inverse);
    anstyle::Style::new()
        .fg_color(style.color.map(color))
        .bg_color(style.background.map(color))
        .effects(effects)
}
