//! Rewrites C++23's recursive lambdas for compilers that lack them.
//!
//! `[&](this auto&& self, int i) { self(i); }` becomes
//! `Recursive{[&](auto&& self, int i) { self(self, i); }}`, which means the same.

use std::collections::BTreeSet;

use crate::language::c_family::edits::Edits;
use crate::language::lexer::{self, Token, closing};

/// Adds the edits. It gives the lines on which an error may be the rewrite's fault and not the user's:
/// those that use a lambda's name in a way that the rewrite cannot follow.
pub fn rewrite(tokens: &[Token], edits: &mut Edits) -> BTreeSet<usize> {
    let mut doubtful = BTreeSet::new();
    for this in (2..tokens.len()).filter(|&index| is_object_parameter(&tokens[index - 1..])) {
        let Some((captures, name, body)) = lambda(tokens, this) else {
            doubtful.insert(tokens[this].line);
            continue;
        };
        let mut insert = |offset: usize, text: &str| edits.replace(offset..offset, text);
        let close = closing(tokens, body).min(tokens.len() - 1);
        insert(tokens[captures].offset, "::judge_harness::Recursive{");
        insert(tokens[close].end(), "}");
        for (index, token) in
            tokens.iter().enumerate().take(close).skip(body).filter(|(_, token)| token.is(name))
        {
            match &tokens[index - 1..] {
                [before, ..] if before.is(".") || before.is(">") && tokens[index - 2].is("-") => {}
                [_, _, open, next, ..] if open.is("(") => {
                    insert(open.end(), &format!("{name}{}", if next.is(")") { "" } else { "," }));
                }
                _ => drop(doubtful.insert(token.line)),
            }
        }
        let outer_name = captures.checked_sub(2).map_or("", |index| tokens[index].text);
        // The wrapper forwards its arguments, and so a call with a braced list must go around it.
        let is_braced_call = |index: &usize| {
            lexer::starts_with(&tokens[*index..], &[outer_name, "("])
                && !tokens[index - 1].is(".")
                && lexer::split_commas(&tokens[index + 2..closing(tokens, index + 1)], false)
                    .iter()
                    .any(|own| own[0].is("{"))
        };
        for index in (close..tokens.len()).filter(is_braced_call) {
            insert(tokens[index].end(), ".lambda");
            insert(tokens[index + 1].end(), &format!("{outer_name}.lambda,"));
            doubtful.insert(tokens[index].line);
        }
        edits.replace(tokens[this].offset..tokens[this].end(), "    ");
    }
    doubtful
}

fn is_object_parameter(tokens: &[Token]) -> bool {
    matches!(tokens, [open, this, next, ..] if open.is("(") && this.is("this") && next.is_word())
}

/// For the `this` of a lambda: the index of its `[`, the parameter's name, and the index of its `{`.
fn lambda<'a>(tokens: &[Token<'a>], this: usize) -> Option<(usize, &'a str, usize)> {
    let captures =
        tokens[..this].iter().rposition(|token| token.is("[")).filter(|_| tokens[this - 2].is("]"))?;
    let close = closing(tokens, this - 1);
    let name = lexer::split_commas(&tokens[this..close], true).first()?.last()?.text;
    let body = close + tokens[close..].iter().position(|token| token.is("{"))?;
    Some((captures, name, body))
}
