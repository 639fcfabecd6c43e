//! A statement's Markdown, as styled text.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::page::{BOLD, NOTICE, PLAIN, Page};

pub fn render(page: &mut Page, markdown: &str) {
    // For each open list, the number of its next item if it is numbered.
    let mut lists: Vec<Option<u64>> = Vec::new();
    let (mut style, mut in_code, mut line_is_open) = (PLAIN, false, false);
    for event in Parser::new(markdown) {
        let indent = 3 * lists.len();
        let writes = matches!(event, Event::Text(_) | Event::Code(_) | Event::Html(_) | Event::InlineHtml(_))
            && !in_code;
        match event {
            Event::Text(text) if in_code => _ = page.block(PLAIN, indent + 4, &text, usize::MAX),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                _ = page.flow(style, indent, &text)
            }
            Event::Code(code) => _ = page.flow(NOTICE, indent, &code),
            Event::SoftBreak if page.width.is_some() => _ = page.put(PLAIN, ' '),
            Event::SoftBreak | Event::HardBreak => _ = page.end().put(PLAIN, " ".repeat(indent)),
            Event::Start(Tag::Heading { .. } | Tag::Strong | Tag::Emphasis) => style = BOLD,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => style = PLAIN,
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::Start(Tag::List(first)) => lists.push(first),
            Event::Start(Tag::Item) => {
                if std::mem::take(&mut line_is_open) {
                    page.end();
                }
                let number =
                    lists.last_mut().and_then(Option::as_mut).map(|next| std::mem::replace(next, *next + 1));
                page.put(
                    PLAIN,
                    format!(
                        "{:>indent$}",
                        number.map_or_else(|| "- ".to_owned(), |number| format!("{number}. "))
                    ),
                );
            }
            Event::End(
                end @ (TagEnd::Paragraph
                | TagEnd::Heading(_)
                | TagEnd::CodeBlock
                | TagEnd::HtmlBlock
                | TagEnd::List(_)),
            ) => {
                lists.truncate(lists.len() - usize::from(matches!(end, TagEnd::List(_))));
                if std::mem::take(&mut line_is_open) {
                    page.end();
                }
                if lists.is_empty() {
                    page.end();
                }
                (style, in_code) = (PLAIN, false);
            }
            _ => {}
        }
        line_is_open |= writes;
    }
}
