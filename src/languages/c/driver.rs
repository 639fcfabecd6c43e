//! Writes the driver for a C function, or for the functions that make up a class.

use minijinja::{Value, context};

use super::outline::{Classes, as_called};
use crate::languages::c_family::arguments::{Layout, Role};
use crate::languages::c_family::callee::{Callee, user_macros};
use crate::languages::c_family::declarations::Definition;
use crate::languages::c_family::edits::Edits;
use crate::languages::c_family::files::Files;
use crate::languages::c_family::nodes::{can_free, count_field, value_field};
use crate::languages::c_family::types::{self, nearest, pointer_levels};
use crate::languages::lexer::Token;
use crate::languages::types::node;
use crate::languages::{BuildError, render};
use crate::model::Type;

pub struct Driver<'d> {
    pub files: &'d Files<'d>,
    pub calls: &'d [Callee<'d, 'd>],
}

impl Driver<'_> {
    /// Gives the code that follows the user's, and adds to `edits` what that code needs inside it.
    pub fn write(&self, edits: &mut Edits) -> Result<String, BuildError> {
        let calls = self.calls.iter().enumerate().map(|(number, call)| self.call(number, call, edits));
        let calls = calls.collect::<Result<Vec<_>, _>>()?;
        let Some(first) = self.calls.first().filter(|first| !first.function.needs_instance) else {
            return Err(BuildError::Compile("the file has no function that creates the object".to_owned()));
        };
        let classes = Classes::find(&self.files.solution);
        let is_destructor = |function: &&Definition| {
            let member =
                classes.member(function).filter(|member| Some(member.class) == first.function.owner());
            member.and_then(|member| member.method).is_some_and(|method| method.eq_ignore_ascii_case("free"))
                && function.parameters.len() == 1
        };
        let destructor = self.files.solution.declarations.functions.iter().find(is_destructor);
        let values = context! {
            is_class => first.function.is_constructor,
            destructor => destructor.map(|function| function.name.text),
            macros => user_macros(self.files, self.calls),
            table => first.reply.table.map(|_| context! { can_free => can_free(self.files) }),
            calls,
        };
        Ok(render(include_str!("driver.c.j2"), values)?)
    }

    fn call(&self, number: usize, call: &Callee, edits: &mut Edits) -> Result<Value, BuildError> {
        let Callee { function, signature, .. } = call;
        let definition = as_called(call);
        let layout = call.layout(&definition)?;
        let id = |index: usize| format!("{number}_{index}");

        // The types are named right after the function, where its macros and structs are known.
        let end = self.files.solution.closing_brace(&definition);
        let mut name_type = |id: &str, ty: &[Token]| {
            let alias = format!(
                "typedef {} judge_type_{id};",
                if ty.is_empty() { "int".to_owned() } else { types::spell(ty) }
            );
            end.inspect(|end| edits.insert(end.end(), &alias));
        };
        let mut parameters = Vec::new();
        for (index, role) in layout.roles.iter().enumerate() {
            name_type(&id(index), &definition.parameters[index].ty);
            let of = role.array().map(id).unwrap_or_default();
            parameters.push(context! { id => id(index), of, role => role.name() });
        }

        let mut arguments = Vec::new();
        for (index, wanted) in layout.arguments().zip(&signature.parameters) {
            let declared = &definition.parameters[index].ty;
            let mismatch = call.mismatch(declared, wanted, &spell(&wanted.ty));
            let sort = if *wanted.ty.innermost() == Type::Double { "== 'f'" } else { "!= 0" };
            arguments.push(
                self.value(call, &id(index), declared, &wanted.ty, sort, &mismatch)
                    .ok_or_else(|| call.error(&mismatch))?,
            );
        }

        let in_place = call.reply.in_place.and_then(|position| layout.arguments().nth(position)).map(id);
        let with_result = call.reply.with_result;
        let mut result = None;
        if (in_place.is_none() || with_result)
            && signature.returns != Type::Void
            && nearest(&definition.result) != Some(Type::Void)
        {
            let (name, wanted, id) = (&function.symbol, &signature.returns, format!("{number}_result"));
            let mismatch = format!(
                "`{name}` cannot return {wanted} as `{}`; declare it as {}",
                types::spell(&definition.result),
                spell(wanted)
            );
            result = Some(
                self.value(call, &id, &definition.result, wanted, "!= 0", &mismatch)
                    .ok_or_else(|| call.error(&mismatch))?,
            );
            name_type(&id, &definition.result);
            if let Some(lack) = missing_size(&layout, wanted.depth()) {
                return Err(call.error(&format!("`{name}` returns {wanted}, so it needs {lack}")));
            }
        }

        let receiver = function.needs_instance.then(|| "judge_object".to_owned());
        let passed = receiver
            .into_iter()
            .chain((0..layout.roles.len()).map(|index| format!("judge_pass_{}", id(index))));
        let (name, line, passed) = (function.symbol.as_str(), function.line, passed.collect::<Vec<_>>());
        let first_node =
            layout.arguments().zip(&signature.parameters).find(|(_, own)| call.reply.is_in_table(&own.ty));
        let first_node = first_node.map(|(index, _)| id(index));
        Ok(
            context! { number, name, line, parameters, arguments, passed, result, in_place, with_result, first_node },
        )
    }

    /// Describes an argument or a result, unless it is plain already that its type is the wrong one.
    /// `sort` is what the compiler is to assert of the innermost number.
    fn value(
        &self,
        call: &Callee,
        id: &str,
        declared: &[Token],
        wanted: &Type,
        sort: &str,
        mismatch: &str,
    ) -> Option<Value> {
        let kind = wanted.innermost();
        let links = node(kind).map_or(&[][..], |node| node.links);
        let levels = wanted.depth() + usize::from(*kind == Type::String || !links.is_empty());
        let is_other_node = |own: &Type| own.is_node() != kind.is_node() || !links.starts_with(own.links());
        if let Some(own) = nearest(declared).as_ref().map(Type::innermost)
            && (pointer_levels(declared) != levels || is_other_node(own))
        {
            return None;
        }
        Some(context! {
            id,
            levels,
            kind => if call.reply.is_in_table(kind) { "TableNode".to_owned() } else { format!("{kind:?}") },
            count => node(kind).and_then(count_field),
            depth => wanted.depth(),
            links => links.to_vec(),
            field => value_field(self.files, declared),
            sort,
            mismatch,
        })
    }
}

/// What a function lacks to tell the size of a result with `depth` levels of arrays.
fn missing_size(layout: &Layout, depth: usize) -> Option<&'static str> {
    let lacks = |role: Role| layout.position(role).is_none();
    match depth {
        0 => None,
        _ if lacks(Role::ResultCount) => Some("a last parameter `int* returnSize`"),
        2 if lacks(Role::ResultRowCounts) && lacks(Role::ResultColumns) => {
            Some("a last parameter `int** returnColumnSizes`")
        }
        1 | 2 => None,
        _ => Some("another language: C has no convention for three levels of sizes"),
    }
}

/// The type that a site would declare.
pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(item) => format!("{}*", spell(item)),
        Type::String => "char*".to_owned(),
        Type::ListNode | Type::TreeNode => format!("struct {ty}*"),
        _ if ty.is_site_node() => "struct Node*".to_owned(),
        other => types::primitive(other),
    }
}
