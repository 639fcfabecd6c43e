//! A sheet of characters to write on anywhere, and a figure's items as they are written there.

use crate::model::figure::{Figure, Label, Mark, Position, Tone};
use crate::model::picture::{Color, Picture, Span, Style};
use crate::model::text::page::{BAD, BOLD, GOOD, NOTICE, PLAIN, escaped};

const ACCENT: Style = Style { color: Some(Color::Palette(6)), ..BOLD };

#[derive(Default)]
pub struct Canvas(Vec<Vec<(char, Style)>>);

impl Canvas {
    /// Gives the column after the text.
    pub fn put(&mut self, row: usize, column: usize, style: Style, text: &str) -> usize {
        self.0.resize(self.0.len().max(row + 1), Vec::new());
        let (line, end) = (&mut self.0[row], column + width(text));
        line.resize(line.len().max(end), (' ', PLAIN));
        line.splice(column..end, text.chars().map(|character| (character, style)));
        end
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn picture(&self) -> Picture {
        let span =
            |run: &[(char, Style)]| Span { text: run.iter().map(|it| it.0).collect(), style: run[0].1 };
        let rows =
            self.0.iter().map(|line| line.chunk_by(|left, right| left.1 == right.1).map(span).collect());
        Picture { rows: rows.collect() }
    }
}

pub fn width(text: &str) -> usize {
    text.chars().count()
}

/// Escaped before it is measured, so that the columns hold.
pub fn one_line(text: &str) -> String {
    escaped(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// What stands for a mark, which must show without colours too.
pub fn sign(mark: &Mark) -> &str {
    if mark.label.0.is_empty() { "*" } else { &mark.label.0 }
}

#[derive(Clone, Copy)]
pub struct Items<'a>(pub &'a Figure);

impl<'a> Items<'a> {
    /// Those of the first state.
    pub fn marks(self) -> impl Iterator<Item = &'a Mark> {
        self.0.marks.iter().filter(|mark| mark.from == 0 && mark.until != Some(0))
    }

    /// An item's label with its marks and steps, as in `5(p)`.
    pub fn at(self, at: Position, label: &str) -> Span {
        let marks: Vec<_> = self.marks().filter(|mark| mark.at == at).collect();
        let visits = self.0.steps.iter().enumerate().filter(|(_, step)| step.at == Some(at));
        let visits =
            visits.map(|(step, _)| self.0.piece.clone().filter(|_| step == 0).unwrap_or(step.to_string()));
        let signs = Vec::from_iter(marks.iter().map(|mark| sign(mark).to_owned()).chain(visits)).join(",");
        let style = match marks.first().map(|mark| mark.tone) {
            _ if signs.is_empty() => PLAIN,
            None | Some(Tone::Accent) => ACCENT,
            Some(Tone::Good) => GOOD,
            Some(Tone::Bad) => BAD,
            Some(Tone::Notice) => NOTICE,
        };
        let text = match (label, signs.as_str()) {
            ("", "") => "·".to_owned(),
            ("", only) | (only, "") => one_line(only),
            _ => one_line(&format!("{label}({signs})")),
        };
        Span { text, style }
    }

    pub fn all(self, labels: &[Label]) -> Vec<Span> {
        labels.iter().enumerate().map(|(at, label)| self.at(Position::Item(at), &label.0)).collect()
    }
}
