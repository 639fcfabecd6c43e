//! Puts a file's definitions in the terms that all languages share.

use super::arguments::Layout;
use super::declarations::Definition;
use super::files::File;
use crate::languages::Function;

pub fn function(file: &File, definition: &Definition) -> Function {
    let layout = Layout::guess(definition);
    let owners: Vec<_> = definition.owners().into_iter().map(str::to_owned).collect();
    let is_member = definition.scopes.last().is_some_and(|scope| scope.class_start.is_some())
        || definition.qualifiers == ["Solution"];
    let body = &file.code.tokens[definition.body.clone().unwrap_or_default()];
    let has_default = |index: &usize| definition.parameters[*index].has_default;
    Function {
        is_constructor: is_member && owners.last().is_some_and(|owner| definition.name.is(owner)),
        needs_instance: is_member && !definition.is_static,
        parameters: layout.declared_arguments(),
        optional: layout.arguments().filter(has_default).count(),
        // What looks like a size may turn out to be one more argument.
        variadic: layout.is_ambiguous(),
        result: layout.declared_result(),
        ..Function::new(&definition.name, &owners, body)
    }
}
