//! Writes a Java file to start from.

use crate::languages::starter::{Spelling, render_starter};
use crate::model::value::{Interface, Type};

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue default do double else \
    enum extends false final finally float for goto if implements import instanceof int interface long native new null \
    package private protected public return short static super switch synchronized this throw throws transient true \
    try void volatile while";

pub fn starter(interface: &Interface) -> anyhow::Result<String> {
    render_starter(
        include_str!("starter.java.j2"),
        interface,
        &Spelling { keywords: KEYWORDS, type_name, name: str::to_owned },
    )
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Array(item) => type_name(item) + "[]",
        Type::Bool => "boolean".to_owned(),
        Type::String => "String".to_owned(),
        _ => ty.to_string(),
    }
}
