//! Lets lambdas capture variable-length arrays under GCC, as they can under the sites' Clang.
//!
//! After `int f[n][m];`, a lambda that uses `f` captures its address and extents in its place, and
//! opens by declaring `f` as a reference to an array of that shape. So `sizeof` and the like hold.

use std::collections::BTreeSet;
use std::ops::Range;

use minijinja::context;

use crate::languages::c_family::edits::Edits;
use crate::languages::c_family::tokens::Code;
use crate::languages::lexer::{self, Token, closing};
use crate::languages::render;

const NOT_TYPES: &str = "return else do case delete new throw typedef using co_return";

#[derive(Debug, PartialEq)]
struct Array<'a> {
    name: &'a str,
    rank: usize,
    /// The tokens that can see it.
    scope: Range<usize>,
}

/// The indices of a lambda's `[`, `]`, `{` and `}`.
struct Lambda([usize; 4]);

/// Adds the edits, and says whether there were any.
pub fn rewrite(code: &Code, edits: &mut Edits) -> anyhow::Result<bool> {
    let tokens = &code.tokens;
    let arrays = variable_arrays(code);
    let mut has_edits = false;
    for Lambda([open, close, body, end]) in (1..tokens.len()).filter_map(|index| lambda(tokens, index)) {
        let mut seen = BTreeSet::new();
        for array in arrays.iter().rev().filter(|own| own.scope.contains(&open) && seen.insert(own.name)) {
            let find = |range: Range<usize>| range.into_iter().find(|&index| tokens[index].is(array.name));
            let listed =
                find(open..close).filter(|&at| tokens[at - 1].is("&") && ",]".contains(tokens[at + 1].text));
            let has_default = ",]".contains(tokens[open + 2].text);
            let is_hidden = listed.is_none() && find(open..body).is_some();
            if is_hidden || find(body..end).is_none() || listed.is_none() && !has_default {
                continue;
            }
            let part = |part: &str| {
                let values =
                    context! { part, name => array.name, rank => array.rank, is_listed => listed.is_some() };
                anyhow::Ok(render(include_str!("arrays.cpp.j2"), values)?.replace('\n', " "))
            };
            let list_end = tokens[close].offset;
            let place = listed.map_or(list_end..list_end, |at| tokens[at - 1].offset..tokens[at].end());
            edits.replace(place, &part("capture")?);
            edits.replace(tokens[body].end()..tokens[body].end(), &part("opening")?);
            edits.replace(tokens[end].offset..tokens[end].offset, &part("closing")?);
            has_edits = true;
        }
    }
    Ok(has_edits)
}

fn lambda(tokens: &[Token], open: usize) -> Option<Lambda> {
    let is_start = tokens[open].is("[") && tokens.get(open + 1).is_some_and(|first| first.is_any("& = this"));
    let close = is_start.then(|| closing(tokens, open))?;
    let next = tokens.get(close + 1).filter(|next| next.is("(") || next.is("{"))?;
    let head_end = if next.is("(") { closing(tokens, close + 1) } else { close };
    let body = (head_end..tokens.len()).find(|&index| tokens[index].is("{"))?;
    let end = closing(tokens, body);
    (end < tokens.len()).then_some(Lambda([open, close, body, end]))
}

fn variable_arrays<'a>(code: &Code<'a>) -> Vec<Array<'a>> {
    let tokens = &code.tokens;
    let mut constants = BTreeSet::new();
    let mut found = Vec::new();
    let mut blocks = Vec::new();
    for index in 0..tokens.len() {
        match index.checked_sub(1).map_or(";", |before| tokens[before].text) {
            "{" => blocks.push(closing(tokens, index - 1)),
            "}" => drop(blocks.pop()),
            ";" => {}
            _ => continue,
        }
        let Some(first) = first_declarator(&tokens[index..]).map(|at| index + at) else { continue };
        let end = lexer::skip_to(tokens, first, "; }");
        let is_const = tokens[index..first].iter().any(|own| own.text.starts_with("const"));
        for declarator in lexer::split_commas(&tokens[first..end], false) {
            let stars = declarator.iter().take_while(|own| own.is("*")).count();
            let Some((name, rest)) = declarator[stars..].split_first() else { continue };
            let varies = |tokens: &[Token]| {
                let is_fixed = |word: &str| {
                    word.starts_with(|c: char| c.is_ascii_digit())
                        || constants.contains(word)
                        || code.macros.contains(word)
                };
                tokens.iter().any(|own| own.is_word() && !is_fixed(own.text))
            };
            let (mut rank, mut length) = (0, 0);
            while lexer::is_at(rest, length, "[") {
                (rank, length) = (rank + 1, rest.len().min(closing(rest, length) + 1));
            }
            if let Some(&scope_end) = blocks.last().filter(|_| varies(&rest[..length])) {
                found.push(Array { name: name.text, rank, scope: end..scope_end });
            } else if is_const && !varies(rest) {
                constants.insert(name.text);
            }
        }
    }
    found
}

/// The index of the first name that a statement declares, if it starts with a type and a name.
fn first_declarator(statement: &[Token]) -> Option<usize> {
    statement.first().filter(|first| first.is_word())?;
    let mut angles = 0_usize;
    for (index, token) in statement.iter().enumerate() {
        match token.text {
            ";" | "{" | "}" => return None,
            "<" => angles += 1,
            ">" => angles = angles.checked_sub(1)?,
            _ if angles > 0 => {}
            "[" | "=" | "," | "(" => {
                let is_named = index > 1 && statement[index - 1].is_word() && !statement[index - 2].is(":");
                return is_named.then(|| index - 1);
            }
            _ if token.is_any(NOT_TYPES) => return None,
            "*" | ":" => {}
            _ if token.is_word() => {}
            _ => return None,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::assert_survives;

    const SOURCE: &str =
        "const int N = 5, M = N + 1; void f(int n) { const int k = n; int x = g(1, 2), a[n][2], b[M];
        std::vector<pair<int, int>> c[k + 1]{}; Node *d[n], *e[n]; a[n][0] = 1; cin >> b[n]; cout << b[n];
        if (n) x = 1; else b[n] = 2; p->q[n] = 1; auto go = [&](int c) { return a[c][0] * b[n]; }; }";

    #[test]
    fn only_arrays_of_a_length_that_varies_are_found() {
        let found: Vec<_> =
            variable_arrays(&Code::read(SOURCE)).iter().map(|own| (own.name, own.rank)).collect();
        assert_eq!(found, [("a", 2), ("c", 1), ("d", 1), ("e", 1)]);
    }

    #[test]
    fn damaged_source_is_survived() {
        assert_survives(|text| rewrite(&Code::read(text), &mut Edits::new(text)).unwrap(), SOURCE);
    }
}
