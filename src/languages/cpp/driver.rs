//! Writes the driver for a C++ function or class.

use minijinja::{Value, context};

use crate::languages::c_family::arguments::Role;
use crate::languages::c_family::callee::Callee;
use crate::languages::c_family::declarations::{Definition, Scope};
use crate::languages::c_family::edits::Edits;
use crate::languages::c_family::files::Files;
use crate::languages::c_family::{nodes, types};
use crate::languages::{BuildError, Entry, render};
use crate::model::Type;

pub struct Driver<'d> {
    pub files: &'d Files<'d>,
    pub entry: &'d Entry,
    pub calls: &'d [Callee<'d, 'd>],
    /// What names the user's global scope.
    pub root: &'d str,
}

impl Driver<'_> {
    /// Gives the code that follows the user's, and adds to `edits` what that code needs inside it.
    pub fn write(&self, edits: &mut Edits) -> Result<String, BuildError> {
        let mut calls = Vec::new();
        let mut constructor = None;
        for (number, call) in self.calls.iter().enumerate() {
            let values = self.call(number, call, edits)?;
            if call.function.is_constructor { constructor = Some(values) } else { calls.push(values) }
        }
        let owner = match (self.calls.first(), self.entry) {
            (Some(call), _) => self.path(&call.definition.scopes, &call.definition.qualifiers),
            (None, entry) => format!("{}::{}", self.root, entry.name()),
        };
        let is_class = self.entry.is_class();
        let table =
            self.calls.first().and_then(|call| call.reply.table).map(
                |node| context! { links => node.links.to_vec(), can_free => nodes::can_free(self.files) },
            );
        Ok(render(include_str!("driver.cpp.j2"), context! { is_class, owner, constructor, calls, table })?)
    }

    fn call(&self, number: usize, call: &Callee, edits: &mut Edits) -> Result<Value, BuildError> {
        let Callee { function, definition, signature, .. } = call;
        let layout = call.layout(definition)?;
        let wanted: Vec<_> = layout.arguments().zip(&signature.parameters).collect();
        let in_place = call.reply.in_place.and_then(|position| wanted.get(position)).map(|(index, _)| *index);

        // The types are named where the function stands, so its macros, aliases and nested classes apply.
        let declared = |index: usize| {
            let wanted =
                wanted.iter().find(|(own, _)| *own == index).map_or(&Type::Int, |(_, wanted)| &wanted.ty);
            parameter_type(definition, index, wanted)
        };
        let shape: Vec<_> = (0..definition.parameters.len()).map(declared).collect();
        edits.insert(definition.start, &format!("typedef void judge_shape_{number}({});", shape.join(", ")));
        for start in definition.scopes.iter().filter_map(|scope| scope.class_start) {
            edits.insert(start, "friend struct ::judge_driver;");
        }

        let mut passed = Vec::new();
        for (index, role) in layout.roles.iter().enumerate() {
            match role {
                Role::Argument if in_place == Some(index) => {
                    passed.push(context! { index, part => "lend()" })
                }
                Role::Argument if wanted.iter().any(|(own, _)| *own == index) => {
                    passed.push(context! { index, part => "pass()" });
                }
                Role::Argument => {}
                Role::Count(index) => passed.push(context! { index => *index, part => "count" }),
                _ => {
                    return Err(
                        call.error("these sizes are passed as in C. Use vectors, or name the file .c")
                    );
                }
            }
        }
        let arguments = wanted.iter().map(|(index, wanted)| {
            let mismatch = call.mismatch(&definition.parameters[*index].ty, wanted, &spell(&wanted.ty));
            context! { index => *index, want => want(call, &wanted.ty), mismatch }
        });
        Ok(context! {
            name => function.symbol.as_str(),
            line => function.line,
            needs_instance => function.needs_instance,
            scope => format!("{}::", self.path(&definition.scopes, &definition.qualifiers)),
            shape => format!("{}::judge_shape_{number}", self.path(&definition.scopes, &[])),
            want => want(call, &signature.returns),
            arguments => arguments.collect::<Vec<_>>(),
            passed,
            in_place,
            with_result => call.reply.with_result,
            first_node => wanted.iter().find(|(_, wanted)| call.reply.is_in_table(&wanted.ty)).map(|(index, _)| *index),
        })
    }

    fn path(&self, scopes: &[Scope], qualifiers: &[&str]) -> String {
        let scopes = scopes
            .iter()
            .map(|scope| format!("::{}{}", scope.name, if scope.is_template { "<int>" } else { "" }));
        let qualifiers = qualifiers.iter().map(|name| format!("::{name}"));
        scopes.chain(qualifiers).fold(self.root.to_owned(), |path, part| path + &part)
    }
}

/// The parameter's type as declared. Where that is left to deduction, it is the one a site would declare.
fn parameter_type(function: &Definition, index: usize, wanted: &Type) -> String {
    let declared = &function.parameters[index].ty;
    let is_deduced = |word: &str| word == "auto" || function.template_parameters.contains(&word);
    if !declared.iter().any(|token| is_deduced(token.text)) {
        return types::spell(declared);
    }
    let usual = spell(wanted).replace("vector", "std::vector").replace("string", "std::string");
    match declared.last().map(|token| token.text) {
        Some("&") => format!("{usual}&"),
        Some("*") if wanted.depth() == 1 => format!("{}*", spell(wanted.innermost())),
        _ => usual,
    }
}

fn want(call: &Callee, ty: &Type) -> String {
    match ty {
        Type::Array(item) => format!("judge_harness::Array<{}>", want(call, item)),
        _ if call.reply.is_in_table(ty) => "judge_linked".to_owned(),
        scalar => format!("judge_harness::Scalar<judge_harness::{scalar:?}>"),
    }
}

/// The type that a site would declare.
pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(item) => format!("vector<{}>", spell(item)),
        Type::ListNode | Type::TreeNode => format!("{ty}*"),
        _ if ty.is_site_node() => "Node*".to_owned(),
        other => types::primitive(other),
    }
}
