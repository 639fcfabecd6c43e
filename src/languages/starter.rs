//! Fills in a starter's template with the problem's signatures, as a language spells them.

use minijinja::context;

use super::template::render;
use crate::model::value::{Interface, Signature, Type};

pub struct Spelling {
    /// With spaces between. A name that is one of them gets an underscore.
    pub keywords: &'static str,
    pub type_name: fn(&Type) -> String,
    pub name: fn(&str) -> String,
}

/// The template's `members` are the function, or the constructor and then the methods, or none for a program.
pub fn render_starter(template: &str, interface: &Interface, spelling: &Spelling) -> anyhow::Result<String> {
    let (class, signatures) = match interface {
        Interface::Function(function) => (None, vec![function]),
        Interface::Class(class) => (Some(class.constructor.name.clone()), class.members().collect()),
        Interface::Stdio => (None, Vec::new()),
    };
    let name = |name: &str| {
        let spelled = (spelling.name)(name);
        if spelling.keywords.split(' ').any(|keyword| keyword == spelled) { spelled + "_" } else { spelled }
    };
    let describe = |signature: &&Signature| {
        let parameters = signature.parameters.iter().map(|parameter| {
            let is_compound = matches!(parameter.ty, Type::Array(_) | Type::ListNode | Type::TreeNode);
            context! { name => name(&parameter.name), type => (spelling.type_name)(&parameter.ty), is_compound, depth => parameter.ty.depth() }
        });
        context! {
            name => name(&signature.name),
            parameters => parameters.collect::<Vec<_>>(),
            result => (spelling.type_name)(&signature.returns),
            depth => signature.returns.depth(),
            is_void => signature.returns == Type::Void,
        }
    };
    let has = |node: Type| signatures.iter().any(|signature| signature.involves(&node));
    let members: Vec<_> = signatures.iter().map(describe).collect();
    render(
        template,
        context! { class, members, has_lists => has(Type::ListNode), has_trees => has(Type::TreeNode) },
    )
}
