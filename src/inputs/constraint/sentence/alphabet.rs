//! Reads the lists in a sentence: values, and the characters of an alphabet.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::inputs::constraint::lex;

/// Words that say where or how often a character stands. Any other before a quoted one only names it.
#[rustfmt::skip]
const NO_LABELS: [&str; 30] = [
    "and", "or", "and/or", "no", "not", "except", "without", "but", "than", "followed", "by", "with", "then", "exactly",
    "one", "two", "single", "least", "most", "between", "after", "before", "at", "each", "every", "is", "are", "that",
    "non", "integer",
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
            // The "s" of "'0's" is only a plural.
            Ok((text, length)) => {
                let is_plural = rest[length..].split([' ', ',']).next() == Some("s");
                (Piece::Quoted(text), length + usize::from(is_plural))
            }
            Err(_) if rest.starts_with(',') => (Piece::Comma, 1),
            Err(_) => {
                let length = rest.find([' ', ',', '(', ')', ']', '}', ':']).unwrap_or(rest.len());
                // A paste may have lost the space in "and 'x'".
                let glued = ["and'", "or'"].iter().find(|word| rest.starts_with(**word));
                let length = glued.map_or(length, |word| word.len() - 1);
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
            Piece::Word(word) if word == "0's" || word == "1's" => Some(word[..1].to_owned()),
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
            r"{end}(?: to | through | ?- ?){end}|in the range \[{end}, ?{end}\]|between {end} and {end}"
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
    let phrase = phrase
        .replace("-case", "case")
        .replace(" case", "case")
        .replace("one of ", "")
        .replace("one following", "");
    let phrase = phrase.replace("round brackets", "parentheses").replace("square brackets", "\"[]\"");
    let pieces = pieces(&with_ranges(phrase.trim_end_matches(" (excluding the quotes)")))?;
    let (mut classes, mut listed, mut numbers) = (Vec::new(), String::new(), Vec::new());
    let mut says_letters = false;
    let is_label = |word: &str| {
        word.chars().all(char::is_alphabetic)
            && !NO_LABELS.iter().any(|it| [word, word.trim_end_matches('s')].contains(it))
    };
    let is_class = |word: &str| ["lowercase", "uppercase", "english", "latin"].contains(&word);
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
            label if introduces && is_label(&word) && !is_class(label) => {}
            "letter" | "alphabet" => says_letters = true,
            "zero" | "zeroe" => numbers.push("0".to_owned()),
            "one" if word == "ones" => numbers.push("1".to_owned()),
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
            | "both" | "any" | "of" | "in" | "inclusive" | "numeric" => {}
            digit if digit.len() == 1 && digit.parse::<u8>().is_ok() => numbers.push(digit.to_owned()),
            _ if word.len() == 1 && word.chars().all(|c| c.is_ascii_lowercase()) => listed += &word,
            _ => return None,
        }
    }
    // Beside other bare letters, "a" is one too.
    let is_bare = |piece: &Piece, letter: &str| matches!(piece, Piece::Word(word) if word == letter);
    if ["a", "b"].iter().all(|letter| pieces.iter().any(|piece| is_bare(piece, letter))) {
        listed.insert(0, 'a');
        says_letters = false;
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

/// The texts of `"UP", "DOWN" and "LEFT"`, each as `spell` writes it.
pub fn texts(phrase: &str, spell: fn(&str) -> String) -> Option<Vec<String>> {
    let mut found = Vec::new();
    for piece in pieces(phrase)? {
        match piece {
            Piece::Quoted(text) => found.push(spell(&text)),
            Piece::Word(word)
                if !["and", "or", "and/or", "the", "strings", "words"].contains(&word.as_str()) =>
            {
                return None;
            }
            _ => {}
        }
    }
    Some(found).filter(|found| found.len() > 1)
}
