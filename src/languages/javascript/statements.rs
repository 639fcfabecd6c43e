//! Splits JavaScript and TypeScript into tokens and statements.

use std::collections::BTreeSet;

use crate::languages::lexer::{self, Kind, Syntax, Token};

const SYNTAX: Syntax = Syntax { special, ..lexer::C_LIKE };

/// Words that an expression or a name must follow.
const PREFIXES: &str = "abstract as async await case class const declare default delete do else export extends \
    from function implements import in instanceof let new of return throw typeof var yield";
/// Words that carry on the statement before them.
const INFIXES: &str = "as catch else extends finally from implements in instanceof of satisfies";
const DECLARATIONS: &str = "const let var export import interface";
const BLOCKS: &str = "{ class enum for function if interface namespace switch try while";
const MODIFIERS: &str =
    "abstract async declare default export override private protected public readonly static";

pub fn tokenize(text: &str) -> Vec<Token<'_>> {
    lexer::tokenize(text, &SYNTAX)
}

fn special(rest: &str, before: Option<&Token>) -> Option<(Kind, usize)> {
    if let Some(symbol) = ["=>", "...", "++", "--"].into_iter().find(|symbol| rest.starts_with(symbol)) {
        return Some((Kind::Symbol, symbol.len()));
    }
    match rest.as_bytes() {
        [b'#', b'!', ..] if before.is_none() => {
            Some((Kind::Directive, rest.find('\n').unwrap_or(rest.len())))
        }
        [b'`', ..] => Some((Kind::Literal, template_length(rest))),
        // TypeScript's `x! / 2` divides.
        [b'/', b' ', ..] if before.is_some_and(|token| token.is("!")) => None,
        [b'/', ..] if before.is_none_or(|token| !ends_expression(token) || token.is("}")) => {
            Some((Kind::Literal, pattern_length(rest)?))
        }
        _ => None,
    }
}

fn template_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    // A backtick for each template that is open, and a brace for each block of code inside one.
    let (mut open, mut index) = (vec![b'`'], 1);
    while let (Some(&inside), Some(&byte)) = (open.last(), bytes.get(index)) {
        match (inside, byte) {
            (_, b'\\') => index += 1,
            (b'`', b'`') | (b'{', b'}') => drop(open.pop()),
            (b'`', b'$') if bytes.get(index + 1) == Some(&b'{') => {
                open.push(b'{');
                index += 1;
            }
            (b'{', b'{' | b'`') => open.push(byte),
            (b'{', b'"' | b'\'') => {
                index += lexer::quoted_length(&text[index..], &text[index..=index], false) - 1
            }
            (b'{', b'/') if text[..index].trim_end().ends_with(['(', '{', ',', '=', '!', '&', '|']) => {
                index += pattern_length(&text[index..]).map_or(0, |length| length - 1);
            }
            _ => {}
        }
        index += 1;
    }
    index.min(text.len())
}

fn pattern_length(text: &str) -> Option<usize> {
    let (mut in_class, mut is_escaped) = (false, false);
    for (index, byte) in text.bytes().enumerate().skip(1).take_while(|&(_, byte)| byte != b'\n') {
        match byte {
            _ if is_escaped => {}
            b'[' | b']' => in_class = byte == b'[',
            b'/' if !in_class => return Some(index + 1),
            _ => {}
        }
        is_escaped = !is_escaped && byte == b'\\';
    }
    None
}

fn ends_expression(token: &Token) -> bool {
    match token.kind {
        Kind::Symbol => token.is_any(") ] } ++ --"),
        _ => !token.is_any(PREFIXES),
    }
}

/// The statement without the words that only qualify it, and those words.
pub fn without_modifiers<'t, 'a>(statement: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let qualifies =
        |pair: &[Token]| pair[0].is_any(MODIFIERS) && (pair[1].is_word() || pair[1].is_any("* #"));
    let (modifiers, rest) =
        statement.split_at(statement.windows(2).take_while(|pair| qualifies(pair)).count());
    (rest, modifiers)
}

/// The statements of a block, or the members of a class. None is empty.
pub fn split<'t, 'a>(mut tokens: &'t [Token<'a>], is_class: bool) -> Vec<&'t [Token<'a>]> {
    let mut statements = Vec::new();
    while !tokens.is_empty() {
        let (statement, rest) = tokens.split_at(first_length(tokens, is_class));
        statements.push(statement);
        tokens = rest;
    }
    statements
}

fn first_length(tokens: &[Token], is_class: bool) -> usize {
    let first = &without_modifiers(tokens).0[0];
    let mut ends_with_block = is_class || first.is_any(BLOCKS) || first.kind == Kind::Directive;
    let mut awaits_while = first.is("do");
    let mut index = 0;
    loop {
        let opens_header = index > 0 && tokens[index].is("(") && tokens[index - 1].is_any("if for while");
        if tokens[index].is_any("( [ {") {
            index = lexer::closing(tokens, index);
        }
        let Some([last, next]) = tokens.get(index..index + 2) else { return tokens.len() };
        ends_with_block &= !(is_class && last.is("="));
        let is_on_new_line = next.line > last.line + last.text.matches('\n').count();
        let carries_on = next.is_any(INFIXES) && !is_class;
        let ends = if awaits_while && next.is("while") {
            awaits_while = false;
            false
        } else if last.is(";") {
            !next.is("else")
        } else if last.is("}") && ends_with_block {
            // Braces that are followed by one of these were a type.
            !carries_on
                && !next.is_any("{ | & > , ;")
                && !lexer::starts_with(&tokens[index + 1..], &["[", "]"])
        } else if opens_header && !first.is("do") {
            false
        } else {
            let starts = (next.kind != Kind::Symbol && !next.text.starts_with('`')) || next.is_any("++ -- #");
            let ends_type = last.is_any("> !") && (is_class || next.is("function") || next.is("class"));
            let is_cut = ends_expression(last) || ends_type || next.is_any(DECLARATIONS);
            is_on_new_line && starts && is_cut && !carries_on
        };
        index += 1;
        if ends {
            return index;
        }
    }
}

/// Every word, those inside templates too.
pub fn mentions<'a>(tokens: &[Token<'a>]) -> BTreeSet<&'a str> {
    let texts = tokens.iter().filter(|token| token.is_word() || token.text.starts_with('`'));
    texts.flat_map(|token| token.text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn statements_end_where_javascript_ends_them() {
        let expected = [
            "const a = b\n  .c(/[/}'\"]/, `${ {x: `}`}.x + '`' } {`)",
            "let half = i++ / 2 + (j) / 2",
            "if (a)\n  f();\nelse {}",
            "do { g() }\nwhile (a)",
            "function h(): { x: number } { }",
            "try {} catch {} finally {}",
            "type T = Array<number>",
            "function last() {}",
        ];
        let text = expected.join("\n");
        let tokens = tokenize(&text);
        let spelled = |own: &&[Token]| &text[lexer::span(own)];
        assert_eq!(split(&tokens, false).iter().map(spelled).collect::<Vec<_>>(), expected);
    }
}
