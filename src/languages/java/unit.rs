//! Makes a compilation unit of the user's file, with every line left where it was.

use std::ops::Range;

use minijinja::context;

use super::outline::{File, Import};
use crate::languages::types::Node;
use crate::languages::{lexer, render};
use crate::model::text::capitalized;

/// The class that is put around methods that have none.
pub const WRAPPER: &str = "File_";

const SITE_TYPES: [(&str, &str); 3] =
    [("judge.prelude", "ListNode"), ("judge.prelude", "TreeNode"), ("javafx.util", "Pair")];

/// Names that the prelude's packages share with another, and the package to take each from when the
/// file imports all of that other one.
const CLASHES: [(&str, &[&str], &str); 3] = [
    ("List", &["java", "awt", "*"], "java.util"),
    ("Date", &["java", "sql", "*"], "java.sql"),
    ("Timer", &["javax", "swing", "*"], "javax.swing"),
];

pub struct Unit {
    pub text: String,
    /// What the file imports, and seems to use, from libraries that are not here.
    pub missing: Vec<String>,
    /// The interface of `Nodes.java` that holds the problem's `Node`, if it has one.
    pub node_holder: Option<String>,
    /// Where the prelude went in, and its length, in characters.
    inserted: (usize, usize),
}

impl Unit {
    pub fn new(source: &str, file: &File, site_node: Option<&Node>) -> anyhow::Result<Self> {
        let last_link = site_node.and_then(|node| node.links.last());
        let node_holder = last_link.map(|link| format!("judge.prelude.Nodes.{}", capitalized(link)));
        let given: Vec<_> =
            SITE_TYPES.into_iter().chain(node_holder.as_deref().map(|holder| (holder, "Node"))).collect();

        // An import from the project that the file was taken out of is often unused, or names a site's type.
        let (kept, foreign): (Vec<_>, Vec<_>) =
            file.imports.iter().partition(|import| is_available(import, file));
        let header = blanked(
            &source[..file.header_end],
            &foreign.iter().map(|it| it.span.clone()).collect::<Vec<_>>(),
        );

        let is_open = |name: &str| {
            let is_imported = kept.iter().any(|import| import.path.last() == Some(&name));
            lexer::has(&file.tokens, name) && !is_imported && !file.declares_outermost(name)
        };
        let clashes = CLASHES.iter().filter(|(_, other, _)| kept.iter().any(|import| import.path == *other));
        let named = given.iter().copied().chain(clashes.map(|&(name, _, package)| (package, name)));
        let imports: Vec<_> = named
            .filter(|(_, name)| is_open(name))
            .map(|(package, name)| format!("{package}.{name}"))
            .collect();
        let wrapper = file.has_free_methods().then_some(WRAPPER);
        let prelude =
            render(include_str!("prelude.java.j2"), context! { imports, wrapper })?.replace('\n', " ");

        let body = lexer::from_offset(&file.tokens, file.header_end);
        let is_needed = |import: &&&Import| match import.path.last() {
            Some(name) if given.iter().any(|(_, own)| own == name) => false,
            Some(&name) => name == "*" || lexer::has(body, name),
            None => false,
        };
        Ok(Self {
            missing: foreign.iter().filter(is_needed).map(|import| import.path.join(".")).collect(),
            inserted: (header.chars().count(), prelude.chars().count()),
            text: header + &prelude + &source[file.header_end..] + wrapper.map_or("", |_| "\n}"),
            node_holder,
        })
    }

    /// Where a character of the unit is in the user's file.
    pub fn original_position(&self, position: usize) -> usize {
        let (start, length) = self.inserted;
        position.saturating_sub(length).max(start).min(position)
    }
}

/// The text with a space for each character in the `spans`, so that all else stays where it was.
pub fn blanked(text: &str, spans: &[Range<usize>]) -> String {
    let is_blank = |offset: usize| spans.iter().any(|span| span.contains(&offset));
    text.char_indices().map(|(offset, c)| if c != '\n' && is_blank(offset) { ' ' } else { c }).collect()
}

pub fn is_available(import: &Import, file: &File) -> bool {
    let own = import.path.strip_prefix(&file.package[..]).and_then(<[_]>::first);
    matches!(
        import.path[..],
        ["java" | "javax" | "jdk" | "sun", ..] | ["com", "sun", ..] | ["javafx", "util", "Pair" | "*"]
    ) || own.is_some_and(|name| file.declares_outermost(name))
}
