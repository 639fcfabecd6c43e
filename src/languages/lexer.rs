//! Splits source into tokens, so that no outline is fooled by a comment or a string.

type Recogniser = fn(&str, Option<&Token>) -> Option<(Kind, usize)>;

/// What sets a language's tokens apart.
pub struct Syntax {
    pub line_comment: &'static str,
    /// Whether `/* */` is a comment.
    pub block_comments: bool,
    pub nested_comments: bool,
    /// Recognises the language's own forms (raw strings, lifetimes, directives, regular expressions)
    /// at the start of the text, given the token before. It gives the kind and the length in bytes.
    pub special: Recogniser,
}

/// Comments and strings as C has them.
pub const C_LIKE: Syntax =
    Syntax { line_comment: "//", block_comments: true, nested_comments: false, special: |_, _| None };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// An identifier, or in most languages a keyword.
    Word,
    Number,
    /// A string, a character or a regular expression.
    Literal,
    /// One character of punctuation.
    Symbol,
    /// A whole line that starts with `#`: for a preprocessor, or a `#!`.
    Directive,
    /// Ruby's alone, where the same word may also name a method.
    Keyword,
    /// Rust's `'a`.
    Lifetime,
}

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// In bytes from the start of the source.
    pub offset: usize,
    /// From 1.
    pub line: usize,
}

impl<'a> Token<'a> {
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    /// Whether it is one of `texts`, which have spaces between.
    pub fn is_any(&self, texts: &str) -> bool {
        is_among(self.text, texts)
    }

    /// What a string holds, with its escapes as they are written.
    pub fn unquoted(&self) -> Option<&'a str> {
        (self.kind == Kind::Literal).then(|| self.text.trim_matches(['"', '\'', '`']))
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

/// Whether `word` is one of `words`, which have spaces between.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub fn tokenize<'a>(source: &'a str, syntax: &Syntax) -> Vec<Token<'a>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut offset, mut line) = (0, 1);
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let (kind, length) = if first.is_whitespace() {
            (None, first.len_utf8())
        } else if rest.starts_with(syntax.line_comment) {
            (None, rest.find('\n').unwrap_or(rest.len()))
        } else if syntax.block_comments && rest.starts_with("/*") {
            (None, block_comment_length(rest, syntax.nested_comments))
        } else {
            let (kind, length) =
                (syntax.special)(rest, tokens.last()).unwrap_or_else(|| common_token(rest, first));
            (Some(kind), rest.ceil_char_boundary(length.max(1)))
        };
        let text = &rest[..length];
        tokens.extend(kind.map(|kind| Token { kind, text, offset, line }));
        line += text.bytes().filter(|&byte| byte == b'\n').count();
        offset += length;
    }
    tokens
}

fn common_token(rest: &str, first: char) -> (Kind, usize) {
    let in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let word_length = || rest.find(|c| !in_word(c)).unwrap_or(rest.len());
    match first {
        '"' | '\'' => (Kind::Literal, quoted_length(rest, &rest[..1], false)),
        '0'..='9' => (Kind::Number, word_length()),
        _ if in_word(first) => (Kind::Word, word_length()),
        _ => (Kind::Symbol, first.len_utf8()),
    }
}

/// The length of the literal that opens `text` with `quote`, minding backslashes. One that is never
/// closed ends with its line, or with the text if it may be `multiline`.
pub fn quoted_length(text: &str, quote: &str, multiline: bool) -> usize {
    let bytes = text.as_bytes();
    let mut index = quote.len();
    while index < bytes.len() {
        match bytes[index] {
            b'\\' => index += 2,
            b'\n' if !multiline => return index,
            _ if bytes[index..].starts_with(quote.as_bytes()) => return index + quote.len(),
            _ => index += 1,
        }
    }
    text.len()
}

fn block_comment_length(text: &str, nested: bool) -> usize {
    let bytes = text.as_bytes();
    let (mut index, mut depth) = (2, 1);
    while depth > 0 && index < bytes.len() {
        let change = match &bytes[index..] {
            [b'*', b'/', ..] => -1,
            [b'/', b'*', ..] if nested => 1,
            _ => 0,
        };
        depth += change;
        index += if change == 0 { 1 } else { 2 };
    }
    index
}

/// The index of the token that closes the `(`, `[` or `{` at `open`, or the length if none does.
pub fn closing(tokens: &[Token], open: usize) -> usize {
    balanced_at(tokens, open, nesting)
}

/// The same for the `>` that closes a `<`.
pub fn closing_angle(tokens: &[Token], open: usize) -> usize {
    balanced_at(tokens, open, |token| isize::from(token.is("<")) - isize::from(token.is(">")))
}

fn balanced_at(tokens: &[Token], open: usize, change: impl Fn(&Token) -> isize) -> usize {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += change(token);
        depth <= 0
    };
    tokens.iter().skip(open).position(closes).map_or(tokens.len(), |distance| open + distance)
}

/// What lies between the bracket at `open` and its partner, and what follows.
pub fn bracketed<'t, 'a>(tokens: &'t [Token<'a>], open: usize) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let close = closing(tokens, open);
    (tokens.get(open + 1..close).unwrap_or_default(), tokens.get(close + 1..).unwrap_or_default())
}

/// The indices from `start` on that are outside all brackets. An opening bracket stands for all that it holds.
pub fn outside(tokens: &[Token], start: usize) -> impl Iterator<Item = usize> {
    let indices = std::iter::successors(Some(start), |&index| Some(closing(tokens, index) + 1));
    indices.take_while(|&index| index < tokens.len())
}

/// The index of the first `text` outside all brackets.
pub fn find_outside(tokens: &[Token], text: &str) -> Option<usize> {
    outside(tokens, 0).find(|&index| tokens[index].is(text))
}

/// The index of the next of `ends` outside all brackets, or the length.
pub fn skip_to(tokens: &[Token], start: usize, ends: &str) -> usize {
    outside(tokens, start).find(|&index| tokens[index].is_any(ends)).unwrap_or(tokens.len())
}

/// How a token changes the depth of brackets.
pub fn nesting(token: &Token) -> isize {
    match token.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// Splits at the commas outside all brackets, `<>` among them if the language has `generics`.
pub fn split_commas<'t, 'a>(tokens: &'t [Token<'a>], generics: bool) -> Vec<&'t [Token<'a>]> {
    let (mut depth, mut angles) = (0, 0_usize);
    let separates = |token: &Token| {
        depth += nesting(token);
        match token.text {
            "<" if generics && depth == 0 => angles += 1,
            ">" if depth == 0 => angles = angles.saturating_sub(1),
            _ => {}
        }
        token.is(",") && depth == 0 && angles == 0
    };
    tokens.split(separates).filter(|part| !part.is_empty()).collect()
}

/// Whether the tokens begin with exactly these texts.
pub fn starts_with(tokens: &[Token], texts: &[&str]) -> bool {
    tokens.len() >= texts.len() && tokens.iter().zip(texts).all(|(token, text)| token.is(text))
}

/// Whether these texts occur anywhere, one after another.
pub fn contains(tokens: &[Token], texts: &[&str]) -> bool {
    (0..tokens.len()).any(|start| starts_with(&tokens[start..], texts))
}

/// Whether one of `phrases` occurs. Each is the texts of some tokens, with spaces between.
pub fn contains_any(tokens: &[Token], phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| contains(tokens, &phrase.split(' ').collect::<Vec<_>>()))
}

pub fn has(tokens: &[Token], text: &str) -> bool {
    tokens.iter().any(|token| token.is(text))
}

pub fn is_at(tokens: &[Token], index: usize, text: &str) -> bool {
    tokens.get(index).is_some_and(|token| token.is(text))
}

/// The tokens before the first `text`, and those after it.
pub fn split_at<'t, 'a>(tokens: &'t [Token<'a>], text: &str) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let at = tokens.iter().position(|token| token.is(text));
    at.map_or((tokens, &[]), |at| (&tokens[..at], &tokens[at + 1..]))
}

/// The tokens that start at `offset` or after it.
pub fn from_offset<'t, 'a>(tokens: &'t [Token<'a>], offset: usize) -> &'t [Token<'a>] {
    &tokens[tokens.partition_point(|token| token.offset < offset)..]
}

/// The bytes that the tokens cover. There must be some.
pub fn span(tokens: &[Token]) -> std::ops::Range<usize> {
    tokens[0].offset..tokens[tokens.len() - 1].end()
}

/// The tokens on one line, without comments, and with a space wherever the source parts them.
pub fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && tokens[index - 1].end() < token.offset {
            text.push(' ');
        }
        text.push_str(token.text);
    }
    text
}

/// Every distinct word.
pub fn words(tokens: &[Token]) -> std::collections::BTreeSet<String> {
    tokens.iter().filter(|token| token.is_word()).map(|token| token.text.to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_hide_their_brackets() {
        let tokens = tokenize("f(/* ) */ \"\\\")\", // )\n Map<A, B> m) {}", &C_LIKE);
        let close = closing(&tokens, 1);
        assert_eq!(tokens[close].line, 2);
        let parts: Vec<_> = split_commas(&tokens[2..close], true).into_iter().map(spell).collect();
        assert_eq!(parts, ["\"\\\")\"", "Map<A, B> m"]);
    }
}
