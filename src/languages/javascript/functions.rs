//! Reads one function: its parameters, its result and its body.

use super::statements::{mentions, without_modifiers};
use super::types;
use crate::languages::Function;
use crate::languages::lexer::{self, Token, bracketed, find_outside};

#[derive(Default)]
pub struct FunctionLiteral<'t, 'a> {
    /// None where only running the code would tell.
    parameters: Option<&'t [Token<'a>]>,
    result: &'t [Token<'a>],
    pub body: &'t [Token<'a>],
}

impl<'t, 'a> FunctionLiteral<'t, 'a> {
    /// Reads `<T>(a, b): R { ... }` or `(a, b): R => ...`, the part of a function after its name.
    pub fn after_name(tokens: &'t [Token<'a>]) -> Option<Self> {
        let open = if tokens.first()?.is("<") { find_outside(tokens, "(")? } else { 0 };
        let (parameters, rest) = tokens[open].is("(").then(|| bracketed(tokens, open))?;
        if !rest.first()?.is_any(": { =>") {
            return None;
        }
        let is_body = |at: &usize| rest[*at].is("{") && (*at == 0 || !rest[at - 1].is_any(": | & < , [ ("));
        let block = (0..rest.len()).find(is_body);
        let (head, body) =
            match find_outside(rest, "=>").filter(|&arrow| block.is_none_or(|block| arrow < block)) {
                Some(arrow) if block != Some(arrow + 1) => (arrow, &rest[arrow + 1..]),
                Some(arrow) => (arrow, bracketed(rest, arrow + 1).0),
                None => (block?, bracketed(rest, block?).0),
            };
        Some(Self { parameters: Some(parameters), result: rest.get(1..head).unwrap_or_default(), body })
    }

    /// Reads an expression whose value is a function.
    pub fn expression(tokens: &'t [Token<'a>]) -> Option<Self> {
        let (inside, after) = bracketed(tokens, 0);
        let is_wrapped = tokens.first()?.is("(") && after.iter().all(|token| token.is(";"));
        let tokens = if is_wrapped { inside } else { tokens };
        let tokens = if tokens.first()?.is("async") { &tokens[1..] } else { tokens };
        match tokens {
            [keyword, rest @ ..] if keyword.is("function") => {
                Self::after_name(&rest[rest.iter().position(|token| token.is_any("( <"))?..])
            }
            [name, arrow, body @ ..] if arrow.is("=>") && name.is_word() => {
                Some(Self { parameters: Some(&tokens[..1]), result: &[], body })
            }
            _ => Self::after_name(tokens)
                .or_else(|| makes_function(tokens).then(|| Self { body: tokens, ..Self::default() })),
        }
    }

    /// Whether evaluating it runs no code.
    pub fn is_written_out(&self) -> bool {
        self.parameters.is_some()
    }

    /// `comment` is the JSDoc block above it, if there is one.
    pub fn describe(&self, name: &Token, owners: &[String], comment: &str) -> Function {
        let mentioned = mentions(self.body);
        let mut function = Function {
            variadic: self.parameters.is_none() || mentioned.contains("arguments"),
            result: types::declared("", lexer::spell(self.result), comment),
            uses: mentioned.into_iter().map(str::to_owned).collect(),
            ..Function::new(name, owners, &[])
        };
        for parameter in lexer::split_commas(self.parameters.unwrap_or_default(), true) {
            let parameter = without_modifiers(parameter).0;
            function.variadic |= parameter[0].is("...");
            if parameter[0].is_any("... this") {
                continue;
            }
            let default = find_outside(parameter, "=");
            let declaration = &parameter[..default.unwrap_or(parameter.len())];
            let annotation =
                find_outside(declaration, ":").map_or(&[][..], |colon| &declaration[colon + 1..]);
            let name = match parameter[0] {
                word if word.is_word() => word.text.to_owned(),
                _ => format!("argument{}", function.parameters.len() + 1),
            };
            function.parameters.push(types::declared(&name, lexer::spell(annotation), comment));
            let is_optional = default.is_some() || lexer::is_at(parameter, 1, "?");
            function.optional = if is_optional { function.optional + 1 } else { 0 };
        }
        function
    }
}

/// Whether this is `memoize(...)`, `f.bind(...)`, or a function that is called at once and holds another.
fn makes_function(tokens: &[Token]) -> bool {
    let Some(open) = tokens.iter().position(|token| token.is("(")) else { return false };
    let inside = bracketed(tokens, open).0;
    match tokens[..open].last().map(|callee| callee.text.to_ascii_lowercase()) {
        Some(callee) => callee == "bind" || callee.starts_with("memo") || callee.starts_with("cache"),
        None => inside.iter().filter(|token| token.is_any("function =>")).count() > 1,
    }
}
