//! A picture that was drawn for a terminal, as data that each surface shows in its own way.

use serde::Serialize;

/// Rows of styled text in a fixed-width font.
#[derive(Debug, Clone, Serialize)]
pub struct Picture {
    pub rows: Vec<Vec<Span>>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Span {
    pub text: String,
    #[serde(flatten)]
    pub style: Style,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Style {
    pub color: Option<Color>,
    pub background: Option<Color>,
    pub bold: bool,
    pub dim: bool,
    pub italic: bool,
    pub underline: bool,
    pub inverse: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Color {
    /// One of a terminal's 256.
    Palette(u8),
    Rgb([u8; 3]),
}

impl Picture {
    /// Reads what a problem's `picture` program gave. Colour codes become styles; any other escape stays text.
    pub fn parse(text: &str) -> Self {
        Self { rows: text.split('\n').map(|line| row(line.trim_end_matches('\r'))).collect() }
    }

    /// The first hundred rows, without the empty one after a final line end.
    pub fn shown_rows(&self) -> &[Vec<Span>] {
        let rows = self.rows.strip_suffix(&[Vec::new()]).unwrap_or(&self.rows);
        &rows[..rows.len().min(100)]
    }

    pub fn plain_text(&self) -> String {
        Vec::from_iter(
            self.rows.iter().map(|row| String::from_iter(row.iter().map(|span| span.text.as_str()))),
        )
        .join("\n")
    }
}

fn row(line: &str) -> Vec<Span> {
    let (mut parts, mut style) = (line.split("\x1b["), Style::NONE);
    let mut spans = vec![Span { text: parts.next().unwrap_or_default().to_owned(), style }];
    for part in parts {
        let is_code = |(codes, _): &(&str, &str)| codes.chars().all(|c| c.is_ascii_digit() || c == ';');
        let text = match part.split_once('m').filter(is_code) {
            Some((codes, text)) => {
                style.apply(codes.split(';').map(|code| code.parse().unwrap_or(0)));
                text.to_owned()
            }
            None => format!("\x1b[{part}"),
        };
        spans.push(Span { text, style });
    }
    spans.retain(|span| !span.text.is_empty());
    spans
}

impl Style {
    pub const NONE: Self = Self {
        color: None,
        background: None,
        bold: false,
        dim: false,
        italic: false,
        underline: false,
        inverse: false,
    };

    fn apply(&mut self, mut codes: impl Iterator<Item = u8>) {
        while let Some(code) = codes.next() {
            let mut next = || codes.next().unwrap_or(0);
            let mut color = || match (code % 10, code / 90) {
                (9, _) => None,
                (8, _) if next() == 2 => Some(Color::Rgb([next(), next(), next()])),
                (8, _) => Some(Color::Palette(next())),
                (hue, is_bright) => Some(Color::Palette(hue + 8 * is_bright)),
            };
            match code {
                0 => *self = Self::NONE,
                1 => self.bold = true,
                2 => self.dim = true,
                22 => (self.bold, self.dim) = (false, false),
                3 | 23 => self.italic = code == 3,
                4 | 24 => self.underline = code == 4,
                7 | 27 => self.inverse = code == 7,
                30..=39 | 90..=97 => self.color = color(),
                40..=49 | 100..=107 => self.background = color(),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_codes_become_styles_and_other_escapes_stay_text() {
        let picture = Picture::parse("a\x1b[1;91mb\x1b[22;48;2;1;2;3mc\x1b[md\x1b[2J\n");
        let red = Style { color: Some(Color::Palette(9)), ..Style::NONE };
        let styles: Vec<_> = picture.rows[0][1..3].iter().map(|span| span.style).collect();
        assert_eq!(
            styles,
            [Style { bold: true, ..red }, Style { background: Some(Color::Rgb([1, 2, 3])), ..red }]
        );
        assert_eq!(picture.plain_text(), "abcd\x1b[2J\n");
    }
}
