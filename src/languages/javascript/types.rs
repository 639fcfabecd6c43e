//! The types of TypeScript and JSDoc, read and written.

use serde::Serialize;

use crate::languages::Declared;
use crate::languages::types::nested;
use crate::model::Type;

/// What the driver does to an argument, to give it the declared type.
#[derive(Serialize)]
pub enum Conversion {
    BigInt,
    /// From `char[]`.
    String,
    /// From `char[][]`.
    Strings,
}

pub fn conversion(own: &Declared, given: &Type) -> Option<Conversion> {
    let declared = own.ty.as_ref()?;
    match (declared.innermost(), given.innermost()) {
        (Type::Long, Type::Int | Type::Long)
            if !own.text.contains("number") && own.text.to_lowercase().contains("bigint") =>
        {
            Some(Conversion::BigInt)
        }
        (Type::String, Type::Char) => match (declared.depth(), given.depth()) {
            (0, 1) => Some(Conversion::String),
            (1, 2) => Some(Conversion::Strings),
            _ => None,
        },
        _ => None,
    }
}

/// A parameter, or the result if `name` is empty. Without an annotation, the JSDoc `comment` gives the type.
pub fn declared(name: &str, annotation: String, comment: &str) -> Declared {
    let documented = |tag: &str| {
        let (kind, rest) = tag.split_once('{')?;
        let (ty, rest) = rest.split_once('}')?;
        let is_it = match kind.trim() {
            "param" => !name.is_empty() && rest.split_whitespace().next() == Some(name),
            kind => name.is_empty() && kind.starts_with("return"),
        };
        is_it.then(|| ty.to_owned())
    };
    let text = if annotation.is_empty() {
        comment.split('@').find_map(documented).unwrap_or_default()
    } else {
        annotation
    };
    Declared { name: name.to_owned(), ty: read(&text), text }
}

fn read(text: &str) -> Option<Type> {
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_array = |word: &&str| ["Array", "ReadonlyArray"].contains(word);
    let item =
        match words().find(|word| !is_array(word) && !["readonly", "null", "undefined"].contains(word))? {
            "number" => Type::Int,
            "bigint" | "BigInt" => Type::Long,
            name => name.parse().ok()?,
        };
    nested(item, words().filter(is_array).count() + text.matches('[').count())
}

/// `nullable` follows the name of a node's type.
pub fn spell(ty: &Type, char: &str, nullable: &str) -> String {
    let item = match ty.innermost() {
        Type::Int | Type::Long | Type::Double => "number".to_owned(),
        Type::Bool => "boolean".to_owned(),
        Type::Char => char.to_owned(),
        node @ (Type::ListNode | Type::TreeNode) => format!("{node}{nullable}"),
        node if node.is_site_node() => format!("_Node{nullable}"),
        other => other.to_string(),
    };
    let is_union = item.contains('|') && ty.depth() > 0;
    (if is_union { format!("({item})") } else { item }) + &"[]".repeat(ty.depth())
}
