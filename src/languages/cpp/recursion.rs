//! Rewrites C++23's recursive lambdas for compilers that lack them.
//!
//! `[&](this auto&& self, int i) { self(i); }` becomes
//! `Recursive{[&](auto&& self, int i) { self(self, i); }}`, which means the same.

use std::collections::BTreeSet;

use crate::languages::c_family::edits::Edits;
use crate::languages::lexer::{self, Token, closing};

/// Adds the edits. It gives the lines on which an error may be the rewrite's fault and not the user's:
/// those that use a lambda's name in a way that the rewrite cannot follow.
pub fn rewrite(tokens: &[Token], edits: &mut Edits) -> BTreeSet<usize> {
    let mut uncertain = BTreeSet::new();
    for this in (2..tokens.len()).filter(|&index| is_object_parameter(&tokens[index - 1..])) {
        let Some((captures, name, body)) = lambda(tokens, this) else {
            uncertain.insert(tokens[this].line);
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
                _ => drop(uncertain.insert(token.line)),
            }
        }
        let outer_name = captures.checked_sub(2).map_or("", |index| tokens[index].text);
        // The wrapper forwards its arguments, so a call with a braced list or `NULL` must go around it.
        let needs_types = |index: &usize| {
            let arguments = || lexer::split_commas(lexer::bracketed(tokens, index + 1).0, false);
            lexer::starts_with(&tokens[*index..], &[outer_name, "("])
                && !tokens[index - 1].is(".")
                && arguments().iter().any(|argument| argument[0].is("{") || argument[0].is("NULL"))
        };
        for index in (close..lexer::skip_to(tokens, close + 1, "}")).filter(needs_types) {
            insert(tokens[index].end(), ".lambda");
            insert(tokens[index + 1].end(), &format!("{outer_name}.lambda,"));
            uncertain.insert(tokens[index].line);
        }
        edits.replace(tokens[this].offset..tokens[this].end(), "    ");
    }
    uncertain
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::c_family::tokens::Code;
    use crate::model::testing::assert_survives;

    const SOURCE: &str =
        "{ auto f = [&](this auto&& go, P p) { a.go(); go(); go(p); }; f(p); f(NULL); } f({});";

    fn rewritten(source: &str) -> String {
        let mut edits = Edits::new(source);
        rewrite(&Code::read(source).tokens, &mut edits);
        edits.apply()
    }

    #[test]
    fn only_the_lambdas_own_calls_change() {
        let expected = "{ auto f = ::judge_harness::Recursive{[&](     auto&& go, P p) { a.go(); go(go); go(go,p); }}; \
                        f(p); f.lambda(f.lambda,NULL); } f({});";
        assert_eq!(rewritten(SOURCE).lines().nth(1), Some(expected));
    }

    #[test]
    fn damaged_source_is_survived() {
        assert_survives(rewritten, SOURCE);
    }
}
