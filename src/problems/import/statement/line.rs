//! One line of a statement, without the marks of Markdown and LaTeX.

use regex_lite::{Captures, Match, Regex};

#[derive(Debug, Clone)]
pub struct Line {
    /// Without marks of emphasis, bullets and the like.
    pub text: String,
    /// With them, since a sample's input may hold any character.
    pub raw: String,
    /// Whether it stood in a fence or a `<pre>`.
    pub is_verbatim: bool,
    /// Whether it is marked as one of the page's top headings.
    pub is_heading: bool,
}

impl Line {
    pub fn new(raw: &str, is_verbatim: bool) -> Self {
        let is_heading = !is_verbatim && (raw.starts_with("# ") || raw.starts_with("## "));
        Self { text: cleaned(raw), raw: raw.trim_end().to_owned(), is_verbatim, is_heading }
    }

    /// Whether it is an item of a list.
    pub fn is_item(&self) -> bool {
        pattern!(r"^\s*([•●◦▪‣·]|[-*+] |\d+[.)] )|^\s").is_match(&self.raw)
    }
}

pub fn plain_character(character: char) -> Option<char> {
    match character {
        '\n' | '\t' => Some(character),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
        _ if character.is_control() => None,
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// A superscript or a subscript in plain text. An ordinal's ending needs no mark.
pub fn script(is_raised: bool, inside: &str) -> String {
    let (word, space) = (inside.trim(), if inside.ends_with(' ') { " " } else { "" });
    let mark = if is_raised { '^' } else { '_' };
    match word {
        "" | "st" | "nd" | "rd" | "th" => inside.to_owned(),
        _ if pattern!(r"^-?\w+$").is_match(word) => format!("{mark}{word}{space}"),
        _ => format!("{mark}({word}){space}"),
    }
}

/// Takes Markdown and LaTeX out of a line, but only escapes out of its string and character literals.
fn cleaned(raw: &str) -> String {
    let line = pattern!(r"^\s*(?:>\s+)?(?:(?:#{1,6}|[-*+])\s+|[•●◦▪‣·▼▾▶►]\s*)?").replace(raw, "");
    let escape = pattern!(r"(\\\\)|\\([\[\]*_<>.{}=+#-])");
    let outside = literal().replace_all(&line, "");
    let has_math = outside.matches('$').count() > 1;
    // In plain text, a backslash in a string may be meant.
    let is_markdown = outside.contains("**") || escape.is_match(&outside);
    let line = without_emphasis(&line);
    let unmarked = |text: &str| {
        let text = pattern!(r"(\d)(?:\*\*| \*\* )(\d)").replace_all(text, "$1^$2");
        let text =
            pattern!(r"!\[[^\]]*\]\([^)]*\)|\[([^\]]*)\]\((?:https?:|/)[^)]*\)").replace_all(&text, "$1");
        let text = without_latex(&text.replace("**", "").replace('`', ""));
        let text = escape.replace_all(&text, "$1$2").replace(['−', '–'], "-");
        let text = pattern!("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+").replace_all(&text, |found: &Captures| {
            let lowered =
                |raised| "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip("-0123456789".chars()).find(|pair| pair.0 == raised);
            std::iter::once('^')
                .chain(found[0].chars().filter_map(lowered).map(|pair| pair.1))
                .collect::<String>()
        });
        if has_math { text.replace('$', "") } else { text.into_owned() }
    };
    let (mut text, mut at) = (String::new(), 0);
    for found in literal().find_iter(&line) {
        text += &unmarked(&line[at..found.start()]);
        text += &escape.replace_all(found.as_str(), if is_markdown { "$1$2" } else { "$0" });
        at = found.end();
    }
    (text + &unmarked(&line[at..])).trim().to_owned()
}

fn literal() -> &'static Regex {
    pattern!(r#""(?:[^"\\]|\\.)*"|'[^']'"#)
}

/// Drops the marks in pairs such as `__a__` and `***a***`. Single ones may be data, so they go only from a label.
fn without_emphasis(line: &str) -> String {
    let masked = literal().replace_all(line, |found: &Captures| "\"".repeat(found[0].len()));
    let (mut text, mut copied, mut opener) = (String::new(), 0, None);
    for marks in pattern!(r"[*_]+").find_iter(&masked) {
        let before = masked[..marks.start()].chars().next_back().unwrap_or(' ');
        let after = masked[marks.end()..].chars().next().unwrap_or(' ');
        let closes = |opener: &mut Match| {
            opener.as_str().chars().rev().eq(marks.as_str().chars())
                && !" \\".contains(before)
                && " ]),.:;".contains(after)
                && (marks.len() > 1 || before == ':' || after == ':')
        };
        if let Some(opener) = opener.take_if(closes) {
            text.extend([&line[copied..opener.start()], &line[opener.end()..marks.start()]]);
            copied = marks.end();
        } else if " [(,".contains(before) && (after.is_alphanumeric() || "[\"\\-".contains(after)) {
            opener = Some(marks);
        }
    }
    text + &line[copied..]
}

/// Spells the usual commands of a formula in plain text.
pub fn without_latex(text: &str) -> String {
    if !text.contains(['\\', '{']) {
        return text.to_owned();
    }
    let text = pattern!(r"\\(?:text(?:it|tt|bf|rm)?|math(?:rm|it|tt)|operatorname)\{([^{}]*)\}")
        .replace_all(text, "$1");
    let text = pattern!(r"([\^_])\{([^{}]*)\}")
        .replace_all(&text, |found: &Captures| script(&found[1] == "^", &found[2]));
    let spelled = pattern!(r"\\([a-zA-Z]+|[,;!()])").replace_all(&text, |found: &Captures| {
        match &found[1] {
            "le" | "leq" | "leqslant" => "<=",
            "ge" | "geq" | "geqslant" => ">=",
            "lt" => "<",
            "gt" => ">",
            "ne" | "neq" => "!=",
            "times" | "cdot" => "*",
            "ldots" | "dots" | "cdots" => "...",
            "min" | "max" => &found[1],
            "," | ";" | "!" | "(" | ")" | "left" | "right" => "",
            _ => &found[0],
        }
        .to_owned()
    });
    spelled.into_owned()
}
