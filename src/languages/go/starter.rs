//! Writes a Go file to start from.

use crate::languages::starter::{Spelling, render_starter};
use crate::model::value::{Interface, Type};

const KEYWORDS: &str = "break case chan const continue default defer else fallthrough for func go goto if import init \
    interface map package panic range return select struct switch this type var";

pub fn starter(interface: &Interface) -> anyhow::Result<String> {
    render_starter(
        include_str!("starter.go.j2"),
        interface,
        &Spelling { keywords: KEYWORDS, type_name, name: str::to_owned },
    )
}

/// The type that sites declare.
pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Array(item) => format!("[]{}", type_name(item)),
        Type::ListNode | Type::TreeNode => format!("*{ty}"),
        Type::Long => "int64".to_owned(),
        Type::Double => "float64".to_owned(),
        Type::Char => "byte".to_owned(),
        _ => ty.to_string(),
    }
}
