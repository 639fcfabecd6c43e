//! Splits a line into tokens, whichever way a statement spells its symbols.

use std::ops::Range;

use super::error::LineError;

#[derive(Debug, Clone, PartialEq)]
pub enum Token {
    Int(i128),
    Real(f64),
    Text(String),
    Word(String),
    Symbol(&'static str),
}

const MAX_TOKENS: usize = 1000;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// Each symbol with its other spellings. A symbol comes before any that it starts with.
const SYMBOLS: [(&str, &[&str]); 25] = [
    ("<=", &["≤", "⩽"]),
    (">=", &["≥", "⩾"]),
    ("!=", &["≠"]),
    ("==", &["="]),
    ("^", &["**"]),
    ("&&", &[";"]),
    ("||", &[]),
    ("<", &[]),
    (">", &[]),
    ("+", &[]),
    ("-", &["−", "–"]),
    ("*", &["×", "·", "⋅"]),
    ("/", &[]),
    ("%", &[]),
    ("(", &[]),
    (")", &[]),
    ("[", &[]),
    ("]", &[]),
    ("{", &[]),
    ("}", &[]),
    (",", &[]),
    (".", &[]),
    ("|", &[]),
    ("!", &[]),
    ("∈", &[]),
];

pub fn tokens(line: &str) -> Result<Vec<(Token, Range<usize>)>, LineError> {
    let mut found = Vec::new();
    let (mut start, mut brackets) = (0, 0_usize);
    while let Some(first) = line[start..].chars().next() {
        let rest = &line[start..];
        if first.is_whitespace() || first == '`' || first == '\u{200b}' {
            start += first.len_utf8();
            continue;
        }
        let (token, length) = match first {
            '0'..='9' => number(rest, brackets == 0),
            // A pattern keeps its backslashes.
            '\'' | '"' if matches!(found.last(), Some((Token::Word(word), _)) if word == "matches") => {
                let end = rest[1..].find(first).ok_or("this quote is never closed".to_owned());
                end.map(|end| (Token::Text(rest[1..=end].to_owned()), end + 2))
            }
            '\'' | '"' | '‘' | '“' => quoted(rest).map(|(text, length)| (Token::Text(text), length)),
            _ if SUPERSCRIPTS.contains(first) => {
                found.push((Token::Symbol("^"), start..start));
                superscript(rest)
            }
            _ if first.is_ascii_alphabetic() || first == '_' || first == '@' => {
                let length = 1 + run(&rest[1..], |c| c.is_ascii_alphanumeric() || c == '_');
                Ok((Token::Word(rest[..length].to_owned()), length))
            }
            _ => symbol(rest).ok_or_else(|| format!("{first:?} has no meaning in a constraint")),
        }
        .map_err(|message| LineError::new(start..start + first.len_utf8(), message))?;
        match token {
            Token::Symbol("(" | "[" | "{") => brackets += 1,
            Token::Symbol(")" | "]" | "}") => brackets = brackets.saturating_sub(1),
            _ => {}
        }
        found.push((token, start..start + length));
        start += length;
        if found.len() > MAX_TOKENS {
            return Err(LineError::new(0..line.len(), "this line is too long; split it into several"));
        }
    }
    Ok(found)
}

/// The number of bytes at the start of `text` whose characters all pass `test`.
fn run(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}

fn symbol(text: &str) -> Option<(Token, usize)> {
    SYMBOLS.iter().find_map(|(symbol, others)| {
        let spelling =
            std::iter::once(symbol).chain(*others).find(|spelling| text.starts_with(**spelling))?;
        Some((Token::Symbol(symbol), spelling.len()))
    })
}

fn superscript(text: &str) -> Result<(Token, usize), String> {
    let length = run(text, |c| SUPERSCRIPTS.contains(c));
    let mut digits = text[..length].chars().filter_map(|c| SUPERSCRIPTS.chars().position(|digit| digit == c));
    let number = digits.try_fold(0_i128, |number, digit| number.checked_mul(10)?.checked_add(digit as i128));
    Ok((Token::Int(number.ok_or("this number is too large")?), length))
}

/// Reads a number. Commas group its thousands only outside brackets, where `[0,100]` cannot be meant.
fn number(text: &str, commas_group: bool) -> Result<(Token, usize), String> {
    let digits = |from: usize| run(&text[from..], |c| c.is_ascii_digit());
    let mut end = digits(0);
    if end > 1 && text.starts_with('0') {
        return Err("a number cannot start with 0; inside brackets, write 10000 or 10^4".to_owned());
    }
    while (text[end..].starts_with('_') || commas_group && text[end..].starts_with(','))
        && digits(end + 1) == 3
    {
        end += 4;
    }
    let whole_end = end;
    if text[end..].starts_with('.') && digits(end + 1) > 0 {
        end += 1 + digits(end + 1);
    }
    let has_exponent = ["e", "E", "e-", "E-", "e+", "E+"]
        .iter()
        .find(|mark| text[end..].starts_with(**mark) && digits(end + mark.len()) > 0)
        .inspect(|mark| end += mark.len() + digits(end + mark.len()))
        .is_some();
    let plain = text[..end].replace(['_', ','], "");
    let token = if end == whole_end {
        plain.parse().ok().map(Token::Int)
    } else {
        plain.parse().ok().filter(|number: &f64| number.is_finite()).map(|number| {
            let is_whole = has_exponent && number.fract() == 0.0 && number < 1e22;
            if is_whole { Token::Int(number as i128) } else { Token::Real(number) }
        })
    };
    Ok((token.ok_or("this number is too large")?, end))
}

/// Reads a quoted string from the start of `text`, and gives the bytes that it took.
pub fn quoted(text: &str) -> Result<(String, usize), String> {
    let mut chars = text.char_indices();
    let close = match chars.next() {
        Some((_, '‘')) => '’',
        Some((_, '“')) => '”',
        Some((_, quote @ ('\'' | '"'))) => quote,
        _ => return Err("expected a quote".to_owned()),
    };
    if let Some(lone) =
        ["'\\'", "'''"].iter().find(|lone| text.starts_with(**lone) && !text.starts_with("'\\''"))
    {
        return Ok((lone[1..2].to_owned(), 3));
    }
    let mut content = String::new();
    while let Some((at, next)) = chars.next() {
        match next {
            _ if next == close => return Ok((content, at + close.len_utf8())),
            '\\' => content.extend(chars.next().map(|(_, escaped)| match escaped {
                'n' => '\n',
                't' => '\t',
                other => other,
            })),
            _ => content.push(next),
        }
    }
    Err("this quote is never closed".to_owned())
}
