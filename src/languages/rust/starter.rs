//! Writes a Rust file to start from.

use crate::languages::starter::{Spelling, render_starter};
use crate::model::value::{Interface, Type};

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn \
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try \
    type typeof unsafe unsized use virtual where while yield crate self super";

pub fn starter(interface: &Interface) -> anyhow::Result<String> {
    render_starter(
        include_str!("starter.rs.j2"),
        interface,
        &Spelling { keywords: KEYWORDS, type_name, name: snake_case },
    )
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

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    let mut follows_lower = false;
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && follows_lower {
            snake.push('_');
        }
        follows_lower = letter.is_ascii_lowercase() || letter.is_ascii_digit();
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
