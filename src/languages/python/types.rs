//! Python's annotations, read and written.

use crate::languages::Declared;
use crate::languages::types::{nested, node};
use crate::model::Type;

const SEQUENCES: [&str; 8] =
    ["list", "tuple", "sequence", "mutablesequence", "iterable", "iterator", "deque", "set"];

/// The names of an annotation in lower case, without those that only wrap or qualify a type.
fn names(annotation: &str) -> impl Iterator<Item = String> {
    let all = annotation.split(|c: char| !c.is_alphanumeric() && c != '_').map(str::to_ascii_lowercase);
    all.filter(|name| !["", "optional", "typing", "collections", "abc"].contains(&name.as_str()))
}

pub fn declared(name: &str, annotation: &str) -> Declared {
    Declared { name: name.to_owned(), text: annotation.to_owned(), ty: read(annotation) }
}

fn read(annotation: &str) -> Option<Type> {
    let (depth, item) =
        names(annotation).enumerate().find(|(_, name)| !SEQUENCES.contains(&name.as_str()))?;
    let item = match item.as_str() {
        "none" if names(annotation).count() == 1 => Type::Void,
        name => name.parse().ok()?,
    };
    nested(item, depth)
}

/// The container that `own` declares for each level of an array. Empty where lists will do.
pub fn containers(own: &Declared, given: &Type) -> Vec<&'static str> {
    let levels = std::iter::successors(given.item(), |item| item.item());
    let container = |(name, item): (String, &Type)| match name.as_str() {
        "tuple" => "tuple",
        "str" if *item == Type::Char => "str",
        _ => "list",
    };
    let mut containers: Vec<_> = names(&own.text).zip(levels).map(container).collect();
    while containers.pop_if(|last| *last == "list").is_some() {}
    containers
}

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Long => "int".to_owned(),
        Type::Double => "float".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Char | Type::String => "str".to_owned(),
        Type::Array(item) => format!("List[{}]", spell(item)),
        Type::Void => "None".to_owned(),
        _ => format!("Optional[{}]", node(ty).map_or("", |node| node.name)),
    }
}
