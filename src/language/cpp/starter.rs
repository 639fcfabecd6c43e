//! The C++ file that a user starts from.

use minijinja::context;

use crate::language::c_family::types::{identifier, members, primitive, uses};
use crate::language::template::render;
use crate::value::{Interface, Parameter, Signature, Type};

pub fn starter(interface: &Interface) -> anyhow::Result<String> {
    let class = if let Interface::Class(class) = interface { &class.constructor.name } else { "Solution" };
    let parameter = |Parameter { name, ty }: &Parameter| {
        format!("{}{} {}", spell(ty), if ty.depth() > 0 { "&" } else { "" }, identifier(name))
    };
    let member = |signature: &Signature| {
        context! {
            name => identifier(&signature.name),
            result => if signature.name == class { String::new() } else { format!("{} ", spell(&signature.returns)) },
            parameters => signature.parameters.iter().map(parameter).collect::<Vec<_>>(),
        }
    };
    let values = context! {
        class,
        members => members(interface).into_iter().map(member).collect::<Vec<_>>(),
        has_list => uses(interface, &Type::ListNode),
        has_tree => uses(interface, &Type::TreeNode),
    };
    render(include_str!("starter.cpp.j2"), values)
}

/// The type that a site would declare.
pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(item) => format!("vector<{}>", spell(item)),
        Type::ListNode | Type::TreeNode => format!("{ty}*"),
        other => primitive(other),
    }
}
