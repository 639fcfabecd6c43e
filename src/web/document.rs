//! Markdown as a tree of harmless elements, from which the page builds its own. No HTML is ever sent.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::Serialize;

/// Elements that nest deeper give only their text.
const DEEPEST: usize = 32;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Node {
    Text(String),
    Element(Element),
}

#[derive(Default, Serialize)]
pub struct Element {
    tag: &'static str,
    children: Vec<Node>,
    #[serde(skip_serializing_if = "Option::is_none")]
    href: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<u64>,
}

pub fn document(markdown: &str) -> Vec<Node> {
    // For each tag that is open, whether it became an element.
    let (mut open, mut are_kept, mut in_head) = (vec![Element::default()], Vec::new(), false);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let node = match event {
            Event::Start(tag) => {
                in_head |= tag == Tag::TableHead;
                let element = element(tag, in_head).filter(|_| open.len() <= DEEPEST);
                are_kept.push(element.is_some());
                open.extend(element);
                None
            }
            Event::End(tag) => {
                in_head &= tag != TagEnd::TableHead;
                are_kept.pop().filter(|is_kept| *is_kept).and_then(|_| open.pop()).map(Node::Element)
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                Some(Node::Text(text.into_string()))
            }
            Event::Code(code) => Some(leaf("code", vec![Node::Text(code.into_string())])),
            Event::SoftBreak => Some(Node::Text("\n".to_owned())),
            Event::HardBreak => Some(leaf("br", Vec::new())),
            Event::Rule => Some(leaf("hr", Vec::new())),
            _ => None,
        };
        open.last_mut().expect("the root is never closed").children.extend(node);
    }
    open.swap_remove(0).children
}

fn leaf(tag: &'static str, children: Vec<Node>) -> Node {
    Node::Element(Element { tag, children, ..Element::default() })
}

/// None for a tag of which only the text is kept, such as an image, which would load from the network.
fn element(tag: Tag, in_head: bool) -> Option<Element> {
    let tag = match tag {
        Tag::Link { dest_url: url, .. } if url.starts_with("https://") || url.starts_with("http://") => {
            return Some(Element { tag: "a", href: Some(url.into_string()), ..Element::default() });
        }
        Tag::List(start @ Some(_)) => return Some(Element { tag: "ol", start, ..Element::default() }),
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::Heading { .. } => "h3",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Table(_) => "table",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell if in_head => "th",
        Tag::TableCell => "td",
        _ => return None,
    };
    Some(Element { tag, ..Element::default() })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn html_script_links_and_images_leave_only_their_text() {
        let tree = json!(document("<b onclick=x>[a](javascript:x)![b](https://a.test/b)[c](https://a.test)"));
        let link = json!({ "tag": "a", "children": ["c"], "href": "https://a.test" });
        assert_eq!(tree, json!([{ "tag": "p", "children": ["<b onclick=x>", "a", "b", link] }]));
    }

    #[test]
    fn deep_nesting_is_flattened() {
        let text = json!(document(&format!("{} end", ">".repeat(50_000)))).to_string();
        assert!(text.matches("blockquote").count() == DEEPEST && text.contains("end"));
    }
}
