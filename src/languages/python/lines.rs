//! Splits Python into tokens and logical lines.

use crate::languages::lexer::{self, Kind, Syntax, Token};

const SYNTAX: Syntax = Syntax { line_comment: "#", block_comments: false, special: string, ..lexer::C_LIKE };

pub struct Line<'t, 'a> {
    pub indent: usize,
    /// Never empty.
    pub tokens: &'t [Token<'a>],
}

pub fn tokenize(text: &str) -> Vec<Token<'_>> {
    lexer::tokenize(text, &SYNTAX)
}

fn string(rest: &str, _: Option<&Token>) -> Option<(Kind, usize)> {
    let prefix = rest.bytes().take(2).take_while(|byte| b"rbfutRBFUT".contains(byte)).count();
    let body = &rest[prefix..];
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| body.starts_with(quote))?;
    Some((Kind::Literal, prefix + lexer::quoted_length(body, quote, quote.len() == 3)))
}

pub fn lines<'t, 'a>(text: &str, tokens: &'t [Token<'a>]) -> Vec<Line<'t, 'a>> {
    let mut depth = 0_usize;
    let continues = |before: &Token, token: &Token| {
        depth = depth.saturating_add_signed(lexer::nesting(before));
        // A bracket left open must not hide the definitions after it.
        if token.is("def") || token.is("class") {
            depth = 0;
        }
        depth > 0 || before.is("\\") || !text[before.end()..token.offset].contains('\n')
    };
    let line = |tokens: &'t [Token<'a>]| {
        let before = &text[..tokens[0].offset];
        Line { indent: before.bytes().rev().take_while(|&byte| byte != b'\n').count(), tokens }
    };
    tokens.chunk_by(continues).map(line).collect()
}

/// The top-level name of each module that the text imports.
pub fn imported_modules(text: &str) -> Vec<&str> {
    let tokens = tokenize(text);
    let mut modules = Vec::new();
    for line in lines(text, &tokens) {
        match line.tokens {
            [keyword, module, ..] if keyword.is("from") => modules.push(*module),
            [keyword, list @ ..] if keyword.is("import") => {
                modules.extend(lexer::split_commas(list, false).iter().map(|part| part[0]));
            }
            _ => {}
        }
    }
    modules.iter().filter(|module| module.is_word()).map(|module| module.text).collect()
}
