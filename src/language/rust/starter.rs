//! Writes a Rust file to start from.

use minijinja::context;

use crate::language::template::render;
use crate::value::{Interface, Signature, Type};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn \
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try \
    type typeof unsafe unsized use virtual where while yield";

pub fn starter(interface: &Interface) -> anyhow::Result<String> {
    let (class, signatures) = match interface {
        Interface::Function(function) => (None, vec![function]),
        Interface::Class(class) => (Some(&class.constructor.name), class.members().collect()),
        Interface::Stdio => (None, Vec::new()),
    };
    let types = signatures.iter().flat_map(|own| own.parameters.iter().map(|p| &p.ty).chain([&own.returns]));
    let types: Vec<_> = types.map(|ty| ty.innermost().to_string()).collect();
    let describe = |signature: &&Signature| {
        let is_in_place = class.is_none() && signature.returns == Type::Void;
        let parameters = signature.parameters.iter().map(|parameter| {
            let is_lent =
                is_in_place && matches!(parameter.ty, Type::Array(_) | Type::ListNode | Type::TreeNode);
            format!(
                "{}: {}{}",
                identifier(&parameter.name),
                if is_lent { "&mut " } else { "" },
                type_name(&parameter.ty)
            )
        });
        let result = (signature.returns != Type::Void).then(|| type_name(&signature.returns));
        context! { name => identifier(&signature.name), parameters => parameters.collect::<Vec<_>>(), result }
    };
    let members: Vec<_> = signatures.iter().map(describe).collect();
    render(include_str!("starter.rs.j2"), context! { class => class.cloned(), types, members })
}

/// The type that sites declare.
pub fn type_name(ty: &Type) -> String {
    let name = match ty {
        Type::Array(item) => return format!("Vec<{}>", type_name(item)),
        Type::Int => "i32",
        Type::Long => "i64",
        Type::Double => "f64",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::String => "String",
        Type::ListNode => "Option<Box<ListNode>>",
        Type::TreeNode => "Option<Rc<RefCell<TreeNode>>>",
        Type::Void => "()",
    };
    name.to_owned()
}

/// The name in snake case, and clear of the keywords.
fn identifier(name: &str) -> String {
    let mut snake = String::new();
    let mut follows_lower = false;
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && follows_lower {
            snake.push('_');
        }
        follows_lower = letter.is_ascii_lowercase() || letter.is_ascii_digit();
        snake.push(letter.to_ascii_lowercase());
    }
    if KEYWORDS.split(' ').chain(["crate", "self", "super"]).any(|keyword| keyword == snake) {
        snake.push('_');
    }
    snake
}
