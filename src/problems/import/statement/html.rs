//! Turns HTML into the lines that a reader would see.

use std::collections::BTreeSet;

use html5gum::{DefaultEmitter, Token, Tokenizer};
use regex_lite::Captures;

use super::line::{Line, plain_character, script};
use super::tables::{self, Row};

const BLOCKS: &str = "p div pre br li ul ol dl dt dd h1 h2 h3 h4 h5 h6 section article main header blockquote \
                      details summary figure caption hr html body";
/// What they hold is no part of a statement.
const HIDDEN: &str = "script style title nav footer aside button select svg noscript template";
/// These need no end tag.
const UNPAIRED: &str = "br hr img p li dt dd tr td th meta link input source col wbr html head body";

#[derive(Default)]
struct Reader {
    lines: Vec<Line>,
    line: String,
    is_verbatim: bool,
    is_heading: bool,
    /// The hidden element that is open, and how many of its name are.
    hidden: Option<(String, usize)>,
    /// Where in `line` each open superscript or subscript starts.
    scripts: Vec<usize>,
    /// The open tables, outermost first.
    tables: Vec<Table>,
}

#[derive(Default)]
struct Table {
    rows: Vec<Row>,
    /// Where in `lines` the open cell starts.
    cell: Option<usize>,
}

pub fn is_html(text: &str) -> bool {
    // A string in an example may hold tags too, but not at the start of a line.
    pattern!(r"(?im)^\s*<(p|div|pre|ul|li|h\d|html|table|tr|!--|!doctype)[ >]|</(sup|code|strong)>|&lt;=")
        .is_match(text)
}

pub fn lines(html: &str) -> Vec<Line> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = Reader::default();
    let html = with_stray_brackets_escaped(html);
    for Ok(token) in Tokenizer::new_with_emitter(html.as_str(), emitter) {
        match token {
            Token::StartTag(tag) if tag.self_closing && is_among(HIDDEN, &text(&tag.name)) => {}
            Token::StartTag(tag) => reader.tag(&text(&tag.name), true),
            Token::EndTag(tag) => reader.tag(&text(&tag.name), false),
            Token::String(run) => reader.text(&text(&run)),
            _ => {}
        }
    }
    reader.end_line();
    while !reader.tables.is_empty() {
        reader.tag("table", false);
    }
    reader.lines
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// Markdown that holds some HTML also holds a bare `List<String>` or `i<j`, which a browser would swallow.
fn with_stray_brackets_escaped(html: &str) -> String {
    let closed: BTreeSet<_> =
        pattern!(r"</([\w-]+)").captures_iter(html).map(|found| found[1].to_lowercase()).collect();
    let opening = pattern!(r"<([A-Za-z][\w-]*)(\s*/?>|(?:\s+[\w:-]+)+=|\s+(?:open|hidden|async|defer)>)?");
    let escaped = opening.replace_all(html, |found: &Captures| {
        let name = found[1].to_lowercase();
        let is_tag = found.get(2).is_some_and(|rest| {
            rest.as_str().ends_with(['=']) || closed.contains(&name) || is_among(UNPAIRED, &name)
        });
        if is_tag { found[0].to_owned() } else { found[0].replacen('<', "&lt;", 1) }
    });
    escaped.into_owned()
}

impl Reader {
    fn text(&mut self, run: &str) {
        if self.hidden.is_some() {
            return;
        }
        for (index, piece) in run.split('\n').enumerate() {
            // The break that follows a tag only lays out the source.
            if index > 1 && self.line.is_empty() {
                self.lines.push(Line::new("", self.is_verbatim));
            } else if index > 0 {
                self.end_line();
            }
            self.line.extend(piece.chars().filter_map(plain_character));
        }
    }

    fn tag(&mut self, name: &str, opens: bool) {
        if let Some((hidden, depth)) = &mut self.hidden {
            if hidden == name {
                *depth = if opens { *depth + 1 } else { *depth - 1 };
            }
            self.hidden.take_if(|(_, depth)| *depth == 0);
            return;
        }
        match name {
            _ if opens && is_among(HIDDEN, name) => self.hidden = Some((name.to_owned(), 1)),
            "sup" | "sub" if opens => self.scripts.push(self.line.len()),
            "sup" | "sub" => {
                if let Some(start) = self.scripts.pop() {
                    let inside = self.line.split_off(start);
                    self.line += &script(name == "sup", &inside);
                }
            }
            "table" | "tr" | "td" | "th" => self.table_tag(name, opens),
            _ if is_among(BLOCKS, name) => {
                self.end_line();
                match name {
                    "li" if opens => self.line.push('•'),
                    "pre" => self.is_verbatim = opens,
                    "h1" | "h2" => self.is_heading = opens,
                    "p" if !opens => self.lines.push(Line::new("", false)),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn table_tag(&mut self, name: &str, opens: bool) {
        self.end_line();
        if opens && (name == "table" || self.tables.is_empty()) {
            self.tables.push(Table::default());
        }
        let Some(table) = self.tables.last_mut() else { return };
        if let (Some(start), Some(row)) = (table.cell.take(), table.rows.last_mut()) {
            row.push(self.lines.split_off(start));
        }
        match name {
            "tr" if opens => table.rows.push(Row::new()),
            "td" | "th" if opens => {
                if table.rows.is_empty() {
                    table.rows.push(Row::new());
                }
                table.cell = Some(self.lines.len());
            }
            "table" if !opens => {
                self.lines.extend(tables::lay_out(std::mem::take(&mut table.rows)));
                self.tables.pop();
            }
            _ => {}
        }
    }

    fn end_line(&mut self) {
        self.scripts.clear();
        let line = std::mem::take(&mut self.line);
        if !line.trim().is_empty() {
            self.lines.push(Line { is_heading: self.is_heading, ..Line::new(&line, self.is_verbatim) });
        }
    }
}
