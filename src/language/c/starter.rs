//! The C file that a user starts from, in LeetCode's conventions.

use minijinja::context;

use super::outline::lower_first;
use crate::language::c_family::types::{identifier, members, primitive, uses};
use crate::language::template::render;
use crate::value::{Interface, Signature, Type};

pub fn starter(interface: &Interface) -> anyhow::Result<String> {
    let class = interface.name().filter(|_| matches!(interface, Interface::Class(_)));
    let prefix = lower_first(class.unwrap_or_default());
    let function = |signature: &Signature| {
        let (mut parameters, mut result) = (parameters(signature), spell(&signature.returns));
        let name = match class {
            None => identifier(&signature.name),
            Some(class) if class == signature.name => {
                result = format!("{class}*");
                format!("{prefix}Create")
            }
            Some(class) => {
                parameters.insert(0, format!("{class}* obj"));
                let (first, rest) = signature.name.split_at(1);
                format!("{prefix}{}{rest}", first.to_uppercase())
            }
        };
        context! { name, result, parameters, depth => signature.returns.depth() }
    };
    let values = context! {
        class,
        functions => members(interface).into_iter().map(function).collect::<Vec<_>>(),
        prefix => prefix.as_str(),
        has_list => uses(interface, &Type::ListNode),
        has_tree => uses(interface, &Type::TreeNode),
    };
    render(include_str!("starter.c.j2"), values)
}

fn parameters(signature: &Signature) -> Vec<String> {
    let mut parameters = Vec::new();
    for parameter in &signature.parameters {
        let name = identifier(&parameter.name);
        let all = [
            format!("{} {name}", spell(&parameter.ty)),
            format!("int {name}Size"),
            format!("int* {name}ColSize"),
        ];
        parameters.extend(all.into_iter().take(1 + parameter.ty.depth()));
    }
    let sizes = ["int* returnSize", "int** returnColumnSizes"].into_iter().take(signature.returns.depth());
    parameters.into_iter().chain(sizes.map(str::to_owned)).collect()
}

/// The type that a site would declare.
pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(item) => format!("{}*", spell(item)),
        Type::String => "char*".to_owned(),
        Type::ListNode | Type::TreeNode => format!("struct {ty}*"),
        other => primitive(other),
    }
}
