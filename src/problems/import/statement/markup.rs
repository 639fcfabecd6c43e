//! Turns text, Markdown or HTML into the lines that a reader would see, and sets its code aside.

use super::line::{Line, plain_character};
use super::{html, tables};

#[derive(Default)]
pub struct Page {
    pub lines: Vec<Line>,
    /// Fenced code, each block with its label.
    pub code: Vec<(String, String)>,
    /// The YAML between two `---` lines at the top.
    front_matter: String,
}

pub fn read(text: &str) -> Page {
    let mut page = Page::default();
    let text: String = text.chars().filter_map(plain_character).collect();
    let mut body = text.as_str();
    if let Some(found) = pattern!(r"^\s*---\n(\w+:(?s:.*?))\n---\n").captures(body) {
        page.front_matter = found[1].to_owned();
        body = &body[found[0].len()..];
    }
    let is_html = html::is_html(body);
    let (mut lines, mut pending) = (body.lines(), String::new());
    while let Some(line) = lines.next() {
        let Some(fence) = pattern!(r"^\s*(```+|~~~)\s*([\w+#]*)[^`~]*$").captures(line) else {
            pending.extend([line, "\n"]);
            continue;
        };
        page.add_markup(&std::mem::take(&mut pending), is_html);
        let inside: Vec<_> = lines.by_ref().take_while(|line| line.trim() != &fence[1]).collect();
        let label = fence[2].to_lowercase();
        let is_example = inside.iter().any(|line| pattern!(r"^\W*Input\b").is_match(line));
        if is_example
            || ["", "text", "txt", "plain", "plaintext", "none", "input", "output"].contains(&&*label)
        {
            page.lines.extend(inside.iter().map(|line| Line::new(line, true)));
        } else {
            page.code.push((label, inside.join("\n")));
        }
    }
    page.add_markup(&pending, is_html);
    page
}

impl Page {
    /// A value of the front matter: its own line, or the items below it.
    pub fn front(&self, key: &str) -> Vec<String> {
        let mut lines = self.front_matter.lines().skip_while(|line| line.split(':').next() != Some(key));
        let own = lines.next().and_then(|line| line.split_once(':')).map(|(_, value)| value);
        let items = lines.map_while(|line| line.trim().strip_prefix("- "));
        own.into_iter()
            .chain(items)
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .map(str::to_lowercase)
            .collect()
    }

    fn add_markup(&mut self, text: &str, is_html: bool) {
        self.lines.extend(if is_html { html::lines(text) } else { tables::in_text(text) });
    }
}
