//! Ruby's tokens. Whether `/`, `%`, `?` or `<<` opens a literal depends on what came before, and a heredoc's text
//! comes after its line, so the shared lexer does not serve.
//!
//! A line's end, and a label such as `key:`, is a [`Kind::Symbol`].

use std::collections::HashSet;

use crate::languages::lexer::{Kind, Token, is_among};
use crate::languages::outline::MAX_NESTING;

pub const KEYWORDS: &str = "alias and begin break case class def do else elsif end ensure false for if in module \
    next nil not or redo rescue retry return self super then true undef unless until when while yield";

pub fn tokenize(source: &str) -> Vec<Token<'_>> {
    let mut lexer = Lexer { source, line: 1, ..Lexer::default() };
    lexer.code(0);
    lexer.tokens
}

/// Whether an expression can end with it, so that an `if` after it is a modifier.
pub fn ends_value(token: &Token) -> bool {
    match token.kind {
        Kind::Symbol => token.is_any(") ] }"),
        Kind::Keyword => token.is_any("end self nil true false return break next redo retry yield super"),
        _ => true,
    }
}

#[derive(Default)]
struct Lexer<'a> {
    source: &'a str,
    at: usize,
    line: usize,
    tokens: Vec<Token<'a>>,
    /// The closing words of the heredocs that begin after this line.
    heredocs: Vec<&'a str>,
    /// The names that were seen where a variable may be.
    variables: HashSet<&'a str>,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn skip(&mut self, bytes: usize) {
        let skipped = &self.rest()[..self.rest().ceil_char_boundary(bytes)];
        self.line += skipped.matches('\n').count();
        self.at += skipped.len();
    }

    /// Skips lines, up to and with the first that `is_last`.
    fn skip_lines(&mut self, is_last: impl Fn(&str) -> bool) {
        for line in self.rest().split_inclusive('\n') {
            self.skip(line.len());
            if is_last(line) {
                break;
            }
        }
    }

    /// Reads to the end of the file, or at a `depth` above 0 to the end of an interpolation.
    fn code(&mut self, depth: usize) {
        let mut braces = 0;
        while let Some(first) = self.rest().chars().next() {
            let (rest, offset, line) = (self.rest(), self.at, self.line);
            let starts_line = offset == 0 || self.source[..offset].ends_with('\n');
            if starts_line && rest.starts_with("=begin") {
                self.skip_lines(|line| line.starts_with("=end"));
            } else if starts_line && rest.lines().next() == Some("__END__") {
                self.skip(rest.len());
            } else if first == '#' {
                self.skip(rest.find('\n').unwrap_or(rest.len()));
            } else if first == '\\' || first.is_whitespace() && first != '\n' {
                self.skip(if first == '\\' { 2 } else { 1 });
            } else {
                let kind = self.token(first, depth);
                self.push(Token { kind, text: &self.source[offset..self.at], offset, line });
                braces += i32::from(first == '{') - i32::from(first == '}');
                if depth > 0 && braces == 0 {
                    return;
                }
            }
        }
    }

    fn push(&mut self, token: Token<'a>) {
        if let Some(last) = self.tokens.last().filter(|last| last.is_word() && token.is_any("= , ) | in \n"))
        {
            self.variables.insert(last.text);
        }
        self.tokens.push(token);
        if token.is("\n") {
            for word in std::mem::take(&mut self.heredocs) {
                self.skip_lines(|line| line.trim() == word);
            }
        }
    }

    /// Whether a method's name is due, which may be spelled as a keyword or an operator.
    fn wants_name(&self) -> bool {
        match &self.tokens[..] {
            [.., before, last] if last.is(".") => !before.is("."),
            [.., last] => last.is("::") || last.kind == Kind::Keyword && last.is_any("def alias undef"),
            [] => false,
        }
    }

    /// Whether a value is due. After a method's name and a space, an operator of `length` with no space after it opens one.
    fn wants_value(&self, length: usize) -> bool {
        let Some(last) = self.tokens.last() else { return true };
        let is_method = self.tokens.iter().nth_back(1).is_some_and(|before| before.is("."))
            || !(self.variables.contains(last.text) || last.text.starts_with(['@', '$']));
        let is_tight = self.rest()[length..].starts_with(|next: char| !next.is_whitespace() && next != '=');
        let is_argument = last.is_word() && is_method && last.end() < self.at && is_tight;
        !self.wants_name() && (!ends_value(last) || last.is_any("return yield") || is_argument)
    }

    fn token(&mut self, first: char, depth: usize) -> Kind {
        let rest = self.rest();
        let opening = match first {
            '"' | '\'' => Some(1),
            '`' if !self.wants_name() => Some(1),
            '/' if self.wants_value(1) => Some(1),
            '%' if self.wants_value(1) => {
                let length = 1 + usize::from(rest[1..].starts_with(|letter| "qQwWiIrsx".contains(letter)));
                rest[length..].starts_with(|mark: char| mark.is_ascii_punctuation()).then_some(length + 1)
            }
            _ => None,
        };
        if let Some(length) = opening {
            self.quoted(length, depth);
            return Kind::Literal;
        }
        let literal = match first {
            '<' if rest.starts_with("<<") && self.wants_value(2) => self.heredoc(),
            '?' if rest.starts_with("?\\") => Some(3),
            '?' if self.wants_value(1) => {
                (word_length(&rest[1..]) <= 1 && !rest[1..].starts_with(char::is_whitespace)).then_some(2)
            }
            ':' if rest[1..].starts_with(['/', '%', '`']) && self.wants_value(1) => Some(2),
            ':' => Some(1 + name_length(&rest[1..])).filter(|length| *length > 1),
            _ => None,
        };
        let (kind, length) = match literal {
            Some(length) => (Kind::Literal, length),
            None if first == '$' || first == '@' || in_word(first) => self.word(first),
            None => (Kind::Symbol, if rest.starts_with("::") || rest.starts_with("<<") { 2 } else { 1 }),
        };
        self.skip(length);
        kind
    }

    /// Notes the heredoc that opens here, if one does, and gives the length of its opening.
    fn heredoc(&mut self) -> Option<usize> {
        let rest = self.rest();
        let name = rest[2..].strip_prefix(['~', '-']);
        let name = name.or(Some(&rest[2..]).filter(|name| !name.starts_with(char::is_lowercase)))?;
        let (word, after) = match name.strip_prefix(['"', '\'', '`']) {
            Some(quoted) => quoted.split_once(&name[..1]).filter(|(word, _)| !word.contains('\n'))?,
            None => Some(name.split_at(word_length(name)))
                .filter(|(word, _)| word.starts_with(char::is_alphabetic) || word.starts_with('_'))?,
        };
        self.heredocs.push(word);
        Some(rest.len() - after.len())
    }

    fn word(&self, first: char) -> (Kind, usize) {
        let rest = self.rest();
        if first.is_ascii_digit() {
            return (Kind::Number, word_length(rest));
        }
        if !in_word(first) {
            // Any mark may name a global, as in `$'`.
            let start = rest.ceil_char_boundary(2);
            return (Kind::Word, start + word_length(&rest[start..]));
        }
        let end = name_length(rest);
        if self.wants_name() {
            (Kind::Word, end)
        } else if rest[end..].starts_with(':') && !rest[end..].starts_with("::") {
            (Kind::Symbol, end + 1)
        } else if is_among(&rest[..end], KEYWORDS) {
            (Kind::Keyword, end)
        } else {
            (Kind::Word, end)
        }
    }

    /// Passes a literal whose opening has this `length`. The code inside it gives tokens, in braces.
    fn quoted(&mut self, length: usize, depth: usize) {
        let opening = &self.rest()[..length];
        let open = opening.as_bytes()[length - 1];
        let close = b"([{<".iter().position(|&own| own == open).map_or(open, |index| b")]}>"[index]);
        let is_plain = ["'", "%q", "%w", "%i", "%s"].iter().any(|start| opening.starts_with(start));
        self.skip(length);
        let mut level = 1;
        while let Some(&byte) = self.rest().as_bytes().first().filter(|_| level > 0) {
            level += if byte == close { -1 } else { i32::from(byte == open) };
            let opens_code = self.rest().starts_with("#{") && !is_plain && level > 0 && depth < MAX_NESTING;
            self.skip(if byte == b'\\' { 2 } else { 1 });
            if opens_code {
                self.code(depth + 1);
            }
        }
    }
}

fn in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_' || !character.is_ascii()
}

fn word_length(text: &str) -> usize {
    text.find(|character| !in_word(character)).unwrap_or(text.len())
}

/// With the `?` or `!` that may end a method's name.
fn name_length(text: &str) -> usize {
    let end = word_length(text);
    end + usize::from(end > 0 && text[end..].starts_with(['?', '!']) && !text[end + 1..].starts_with('='))
}
