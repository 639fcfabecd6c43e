//! Reads the lists in a sentence: values, and the characters of an alphabet.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::inputs::constraint::lex;

/// Words that may stand before quoted characters, and then add nothing to them.
#[rustfmt::skip]
const LABELS: [&str; 24] = [
    "only", "from", "in", "of", "the", "set", "string", "following", "special", "character", "symbol", "operator",
    "sign", "bracket", "parenthese", "dot", "comma", "plu", "minu", "exclamation", "question", "mark", "hyphen",
    "underscore",
];

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are constants, which the tests compile")
}

pub enum Piece {
    Word(String),
    Quoted(String),
    Comma,
}

pub fn pieces(phrase: &str) -> Option<Vec<Piece>> {
    let mut found = Vec::new();
    let mut rest = phrase;
    loop {
        rest = rest.trim_start_matches([' ', '(', ')', '[', ']', '{', '}', ':']);
        let (piece, length) = match lex::quoted(rest) {
            _ if rest.is_empty() => return Some(found),
            Ok((text, length)) => (Piece::Quoted(text), length),
            Err(_) if rest.starts_with(',') => (Piece::Comma, 1),
            Err(_) => {
                let length = rest.find([' ', ',', '(', ')', ']', '}']).unwrap_or(rest.len());
                (Piece::Word(rest[..length].to_owned()), length)
            }
        };
        found.push(piece);
        rest = &rest[length..];
    }
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// "'a', 'b' or 'c'" as the inside of a set.
pub fn values(phrase: &str) -> Option<String> {
    let mut values = Vec::new();
    let mut separated = true;
    for piece in pieces(phrase)? {
        let value = match piece {
            Piece::Comma => None,
            Piece::Word(word) if word == "or" => None,
            Piece::Word(word) if word.parse::<i64>().is_ok() || word == "true" || word == "false" => {
                Some(word)
            }
            Piece::Word(_) => return None,
            Piece::Quoted(text) => Some(quote(&text)),
        };
        if value.is_some() && !separated {
            return None;
        }
        separated = value.is_none();
        values.extend(value);
    }
    // Without "or", "x is [1, 5]" is no list of choices.
    (phrase.contains(" or ") || values.len() != 2).then(|| values.join(", "))
}

/// Spells "from '1' to '9'", "0-9" and "in the range ['a', 'f']" as one word, such as `1..9`.
fn with_ranges(phrase: &str) -> String {
    static RANGE: LazyLock<Regex> = LazyLock::new(|| {
        let end = r"(?:'([0-9a-zA-Z])'|\b([0-9a-zA-Z])\b)";
        regex(&format!(
            r"{end}(?: to | through |-){end}|in the range \[{end}, ?{end}\]|between {end} and {end}"
        ))
    });
    let word = |found: &Captures| {
        found.iter().skip(1).flatten().map(|end| end.as_str()).collect::<Vec<_>>().join("..")
    };
    RANGE.replace_all(phrase, word).into_owned()
}

/// The characters of `1..9`, if both ends are digits or letters of one case.
fn range(word: &str) -> Option<String> {
    let &[first, b'.', b'.', last] = word.as_bytes() else { return None };
    let is_run = first < last && (first..=last).all(|code| code.is_ascii_alphanumeric());
    is_run.then(|| (first..=last).map(char::from).collect())
}

/// "lowercase English letters, digits and '_'" as a sum of alphabets.
pub fn alphabet(phrase: &str) -> Option<String> {
    let phrase = phrase.replace("-case", "case").replace(" case", "case").replace("one of ", "");
    let pieces = pieces(&with_ranges(phrase.trim_end_matches(" (excluding the quotes)")))?;
    let (mut classes, mut listed, mut numbers) = (Vec::new(), String::new(), Vec::new());
    let mut says_letters = false;
    let is_label = |word: &str| LABELS.contains(&word.trim_end_matches('s'));
    for (at, piece) in pieces.iter().enumerate() {
        let word = match piece {
            Piece::Comma => continue,
            Piece::Quoted(text) if text.chars().count() > 1 && text.contains(char::is_alphanumeric) => {
                return None;
            }
            Piece::Quoted(text) => {
                listed += text;
                continue;
            }
            Piece::Word(word) if word.contains("..") => {
                listed += &range(word)?;
                continue;
            }
            Piece::Word(word) => word.to_lowercase(),
        };
        // In "the digits '0' and '1'", the noun only introduces the list.
        let introduces = match pieces[at + 1..]
            .iter()
            .find(|next| !matches!(next, Piece::Word(word) if is_label(word)))
        {
            Some(Piece::Quoted(_)) => true,
            Some(Piece::Word(next)) => next.starts_with(|c: char| c.is_ascii_digit()) || next.contains(".."),
            _ => false,
        };
        match word.trim_end_matches('s').trim_end_matches('\'') {
            "letter" if introduces => classes.retain(|class: &&str| !class.ends_with("case")),
            label if introduces && (label == "digit" || is_label(label)) => {}
            "letter" => says_letters = true,
            "lowercase" | "lower" | "small" => classes.push("lowercase"),
            "uppercase" | "upper" | "capital" => classes.push("uppercase"),
            "digit" => classes.push("digits"),
            "alphanumeric" => classes.extend(["letters", "digits"]),
            "space" => classes.push("spaces"),
            "symbol" => classes.push("symbols"),
            "vowel" if pieces.len() == 1 => classes.push("vowels"),
            "parenthese" => listed += "()",
            "printable" => classes.push("printable"),
            "ascii" if classes.contains(&"printable") => {}
            "ascii" if matches!(pieces.get(at + 1), Some(Piece::Word(next)) if next.starts_with("character")) =>
            {
                // "Lowercase ASCII characters" are no more than lowercase ones.
                classes.extend(classes.is_empty().then_some("printable"));
            }
            "valid" if matches!(pieces.get(at + 1), Some(Piece::Word(next)) if next.eq_ignore_ascii_case("ascii")) =>
                {}
            "only" | "the" | "english" | "latin" | "and" | "or" | "and/or" | "character" | "a" | "an"
            | "both" | "any" => {}
            digit if digit.len() == 1 && digit.parse::<u8>().is_ok() => numbers.push(digit.to_owned()),
            _ => return None,
        }
    }
    if says_letters && !classes.iter().any(|class| class.ends_with("case")) {
        classes.push("letters");
    }
    if !numbers.is_empty() {
        return (classes.is_empty() && listed.is_empty()).then(|| format!("{{{}}}", numbers.join(", ")));
    }
    let listed = (!listed.is_empty()).then(|| quote(&listed));
    let parts: Vec<_> = classes.into_iter().chain(listed.as_deref()).collect();
    (!parts.is_empty()).then(|| parts.join(" + "))
}
