//! Finds the definitions of what a driver calls.

use anyhow::Context;

use super::arguments::Layout;
use super::declarations::Definition;
use super::files::{File, Files};
use super::types::spell;
use crate::languages::lexer::Token;
use crate::languages::members::{Member, members};
use crate::languages::{BuildError, Function, Job, Reply};
use crate::model::{Parameter, Signature};

/// One function that a driver calls.
pub struct Callee<'c, 'a> {
    pub function: &'c Function,
    pub definition: &'c Definition<'a>,
    pub signature: &'c Signature,
    pub reply: Reply,
    file_name: &'c str,
}

impl Callee<'_, '_> {
    /// The compile error for a function that a driver cannot call.
    pub fn error(&self, reason: &str) -> BuildError {
        BuildError::Compile(format!("{}:{}: error: {reason}", self.file_name, self.function.line))
    }

    /// The roles of `definition`'s parameters, which is this function's but for any receiver.
    pub fn layout<'d, 'a>(&self, definition: &'d Definition<'a>) -> Result<Layout<'d, 'a>, BuildError> {
        let reason = format!("`{}` cannot take the arguments of {}", self.function.symbol, self.signature);
        Layout::fit(definition, self.signature).ok_or_else(|| self.error(&reason))
    }

    /// Says that the parameter `declared` cannot hold `wanted`, in words that fit in a string literal.
    pub fn mismatch(&self, declared: &[Token], wanted: &Parameter, usual: &str) -> String {
        let (name, own) = (&self.function.symbol, spell(declared).replace(['"', '\\'], ""));
        format!("`{name}` cannot take `{}: {}` as `{own}`; declare it as {usual}", wanted.name, wanted.ty)
    }
}

/// What the target calls: the function, or the constructor (where the file has one) and the methods.
pub fn calls<'c, 'a>(file: &'c File<'a>, job: &Job<'c>) -> Result<Vec<Callee<'c, 'a>>, BuildError> {
    let Some(entry) = job.entry() else { return Ok(Vec::new()) };
    let mut calls = Vec::new();
    for Member { function, signature, reply, source } in members(job) {
        let Some(function) = function else {
            if signature.parameters.is_empty() {
                continue;
            }
            return Err(BuildError::Compile(format!("`{}` has no constructor {signature}", entry.name())));
        };
        // Overloads may share a line. In C a method's definition begins with one more parameter.
        let is_it = |own: &&Definition| {
            let mut declared = own.parameters.iter().map(|parameter| spell(&parameter.ty));
            own.name.is(&function.symbol)
                && own.name.line == function.line
                && function.parameters.iter().all(|wanted| declared.any(|text| text == wanted.text))
        };
        let candidates = file.declarations.functions.iter().filter(is_it);
        let definition = candidates
            .min_by_key(|own| own.parameters.len())
            .context("the outline does not match the file")?;
        calls.push(Callee { function, definition, signature, reply, file_name: &source.name });
    }
    Ok(calls)
}

/// The macros to undefine before the driver: all of the user's, but for one that names what is called.
pub fn user_macros(files: &Files, calls: &[Callee]) -> Vec<String> {
    let is_called = |name: &str| {
        calls.iter().any(|call| call.definition.name.is(name) || call.definition.owners().contains(&name))
    };
    let macros = files.all().flat_map(|file| &file.code.all_macros).copied();
    macros.filter(|name| !is_called(name)).map(str::to_owned).collect()
}
