//! What the exports of C and C++ share.

use minijinja::{Value, context};

use super::callee::Callee;
use super::declarations::Definition;
use super::types;
use crate::languages::BuildError;

/// What each of `definition`'s parameters is given: the argument at a position, or one of its sizes.
pub fn roles(call: &Callee, definition: &Definition) -> Result<Value, BuildError> {
    let layout = call.layout(definition)?;
    let roles = layout.roles.iter().enumerate().filter_map(|(index, role)| {
        let of = role.array().unwrap_or(index);
        let position = layout.arguments().position(|argument| argument == of);
        let declared = types::spell(&definition.parameters[index].ty);
        let name = role.name();
        // A parameter beyond the signature's has a default.
        let is_passed = position.is_none_or(|position| position < call.signature.parameters.len());
        is_passed
            .then(|| context! { name, position, pointee => declared.strip_suffix('*').unwrap_or(&declared) })
    });
    Ok(roles.collect::<Vec<_>>().into())
}

pub fn escape(character: char) -> String {
    character.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect()
}

/// The least `long long` has no literal, since its digits alone do not fit.
pub fn long(text: String) -> String {
    if text == i64::MIN.to_string() { "LLONG_MIN".to_owned() } else { text }
}
