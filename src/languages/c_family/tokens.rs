//! The tokens of a C or C++ file, as far as the preprocessor's conditions let them through.

use std::collections::BTreeSet;

use crate::languages::lexer::{self, Kind, Syntax, Token};

const SYNTAX: Syntax = Syntax { special, ..lexer::C_LIKE };

#[derive(Default)]
pub struct Code<'a> {
    /// Without directives, and without the branches that a build skips.
    pub tokens: Vec<Token<'a>>,
    /// Those of every branch, since the conditions are only estimated.
    pub includes: Vec<Include<'a>>,
    pub macros: BTreeSet<&'a str>,
    /// With those of the branches that seem to be skipped.
    pub all_macros: BTreeSet<&'a str>,
    /// What each `#define` holds, its name first.
    pub definitions: Vec<Vec<Token<'a>>>,
    /// The words of each directive, in every branch.
    pub directives: Vec<Vec<Token<'a>>>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Include<'a> {
    pub path: &'a str,
    pub is_quoted: bool,
    pub is_active: bool,
}

/// One open `#if`.
struct Condition {
    is_active: bool,
    /// Whether no later branch can be taken.
    is_settled: bool,
}

impl<'a> Code<'a> {
    pub fn read(text: &'a str) -> Self {
        let mut code = Self { macros: BTreeSet::from(["ONLINE_JUDGE"]), ..Self::default() };
        let mut conditions = Vec::new();
        for token in lexer::tokenize(text, &SYNTAX) {
            if token.kind == Kind::Directive {
                code.apply(&token.text[1..], &mut conditions);
            } else if conditions.last().is_none_or(|open: &Condition| open.is_active) {
                code.tokens.push(token);
            }
        }
        code
    }

    fn apply(&mut self, directive: &'a str, conditions: &mut Vec<Condition>) {
        let words = lexer::tokenize(directive, &lexer::C_LIKE);
        let Some((verb, rest)) = words.split_first() else { return };
        let is_active = conditions.last().is_none_or(|open| open.is_active);
        match verb.text {
            "if" | "ifdef" | "ifndef" => {
                let holds = is_active && self.holds(rest) != verb.is("ifndef");
                conditions.push(Condition { is_active: holds, is_settled: holds || !is_active });
            }
            "elif" | "else" => {
                if let Some(open) = conditions.last_mut() {
                    open.is_active = !open.is_settled && (verb.is("else") || self.holds(rest));
                    open.is_settled |= open.is_active;
                }
            }
            "endif" => drop(conditions.pop()),
            "define" if rest.first().is_some_and(Token::is_word) => {
                self.all_macros.insert(rest[0].text);
                if is_active {
                    self.macros.insert(rest[0].text);
                    self.definitions.push(rest.to_vec());
                }
            }
            "include" => {
                let operand = rest.first().map_or("", |first| &directive[first.offset..]);
                if let Some((path, _)) =
                    operand.strip_prefix(['"', '<']).and_then(|open| open.split_once(['"', '>']))
                {
                    self.includes.push(Include { path, is_quoted: operand.starts_with('"'), is_active });
                }
            }
            _ => {}
        }
        self.directives.push(words);
    }

    /// Estimates a condition. What only the compiler can know, such as its version, counts as true.
    fn holds(&self, condition: &[Token]) -> bool {
        let term = |term: &[Token]| {
            let is_negated = term.iter().find(|token| !token.is("(")).is_some_and(|token| token.is("!"));
            let subject = term.iter().find(|token| token.kind != Kind::Symbol && !token.is("defined"));
            let is_set = |name: &str| {
                self.macros.contains(name)
                    || name.starts_with("__") && !["__APPLE__", "__LOCAL__", "__DEBUG__"].contains(&name)
                    || name == "true"
                    || name.starts_with(|first| matches!(first, '1'..='9'))
            };
            subject.is_some_and(|subject| is_set(subject.text)) != is_negated
        };
        let all =
            |terms: &[Token]| terms.split(|token| token.is("&")).filter(|part| !part.is_empty()).all(term);
        condition.split(|token| token.is("|")).filter(|part| !part.is_empty()).any(all)
    }

    pub fn mentions(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.tokens.iter().chain(self.definitions.iter().flatten()).any(|token| is_wanted(token.text))
    }

    pub fn reads_stdin(&self) -> bool {
        const READERS: &str = "scanf scanf_s getchar getchar_unlocked gets stdin cin wcin STDIN_FILENO";
        let reads = |tokens: &[Token]| {
            (0..tokens.len()).any(|index| {
                let rest = &tokens[index..];
                // Function files, too, open with `cin.tie(nullptr)` out of habit.
                rest[0].is_word()
                    && rest[0].is_any(READERS)
                    && !lexer::starts_with(rest, &["cin", ".", "tie"])
                    || lexer::starts_with(rest, &["read", "(", "0", ","])
            })
        };
        reads(&self.tokens)
            || self.definitions.iter().any(|body| reads(body) && lexer::has(&self.tokens, body[0].text))
    }
}

fn special(rest: &str, _: Option<&Token>) -> Option<(Kind, usize)> {
    match rest.as_bytes()[0] {
        b'#' => Some((Kind::Directive, directive_length(rest))),
        b'0'..=b'9' => {
            let in_number = |c: char| c.is_ascii_alphanumeric() || matches!(c, '\'' | '.' | '_');
            Some((Kind::Number, rest.find(|c| !in_number(c)).unwrap_or(rest.len())))
        }
        _ => raw_string_length(rest).map(|length| (Kind::Literal, length)),
    }
}

fn directive_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut index = 1;
    while index < bytes.len() {
        index += match &bytes[index..] {
            [b'\n', ..] => return index,
            [b'\\', b'\n', ..] => 2,
            [b'"', ..] => lexer::quoted_length(&text[index..], "\"", false),
            [b'/', b'/', ..] => text[index..].find('\n').unwrap_or(text.len()),
            [b'/', b'*', ..] => text[index + 2..].find("*/").map_or(text.len(), |length| length + 4),
            _ => 1,
        };
    }
    text.len()
}

fn raw_string_length(text: &str) -> Option<usize> {
    const LONGEST_DELIMITER: usize = 16;
    let inside =
        ["R\"", "u8R\"", "LR\"", "uR\"", "UR\""].iter().find_map(|opening| text.strip_prefix(opening))?;
    let delimiter = &inside[..inside.bytes().take(LONGEST_DELIMITER + 1).position(|byte| byte == b'(')?];
    let closing = format!("){delimiter}\"");
    Some(inside.find(&closing).map_or(text.len(), |at| text.len() - inside.len() + at + closing.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_branches_that_a_build_takes_are_read() {
        let code = Code::read(
            "#ifndef ONLINE_JUDGE\na\n#if 1\nb\n#else\nc\n#endif\n#elif defined(LOCAL) || !defined(X)\nd\n#else\ne\n\
             #endif\n#define M \\\n f /* \n g */\n#if 0\nh\n#endif\n1'000 R\"x()\" })x\" i",
        );
        assert_eq!(lexer::spell(&code.tokens), "d 1'000 R\"x()\" })x\" i");
    }

    #[test]
    fn habits_that_read_nothing_do_not_make_a_program() {
        assert!(!Code::read("#define IN(x) cin >> x\nint f() { cin.tie(0); /* scanf */ }").reads_stdin());
        assert!(Code::read("#define IN(x) cin >> x\nint main() { IN(n); }").reads_stdin());
    }
}
