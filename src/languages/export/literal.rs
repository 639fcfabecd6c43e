//! Spells a value as source code, in the type that a function declares for it.

use super::Exporter;
use crate::languages::members::holds;
use crate::languages::{Declared, Starter};
use crate::model::{Type, Value};

/// A long array goes on in the next line after this many characters.
const LINE: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Bool,
    Int,
    Long,
    Double,
    Char,
    String,
    /// Its text is the items, with commas between.
    Array,
    /// Its text is the values, for the template's `build` function.
    List,
    Tree,
    /// One of the table's nodes: `nodes[3]`.
    Node,
    NoNode,
}

/// A value whose parts are spelled already, for a language to finish.
pub struct Literal<'a> {
    pub kind: Kind,
    /// As most languages would spell it.
    pub text: String,
    /// Its type, as the file spells it.
    pub declared: &'a str,
    /// Whether it is inside an array.
    pub is_item: bool,
}

#[derive(Clone, Copy)]
pub struct Speller<'a> {
    pub exporter: &'a Exporter,
    pub starter: &'a Starter,
}

impl Speller<'_> {
    /// The type in which to hold a value of the `given` type, and its spelling.
    pub fn held_as(&self, own: &Declared, given: &Type) -> (Type, String) {
        let is_binding = |ty: &&Type| {
            let joins_characters = *given.innermost() == Type::Char && *ty.innermost() == Type::String;
            holds(ty, given) && (self.exporter.is_typed || joins_characters)
        };
        let ty = own.ty.as_ref().filter(is_binding);
        // A word such as `u8` names a number, though the outline cannot tell what it stands for.
        let is_known =
            ty.is_some() || own.text.contains("Node") || own.text.contains(|c: char| c.is_ascii_digit());
        let is_usable =
            !own.text.is_empty() && (!self.exporter.is_typed || is_known && !own.text.contains("..."));
        (
            ty.unwrap_or(given).clone(),
            if is_usable { own.text.clone() } else { (self.starter.type_name)(given) },
        )
    }

    /// A node is the index of one in the table, or else all its values.
    pub fn spell(&self, value: &Value, ty: &Type, declared: &str, is_item: bool) -> String {
        let items = |items: &[Value], item: &Type| {
            joined(items.iter().map(|value| self.spell(value, item, item_type(declared), true)))
        };
        let (kind, text) = match (ty, value) {
            (Type::Array(item), Value::List(values)) => (Kind::Array, items(values, item)),
            (Type::Array(item), Value::Str(text)) => {
                (Kind::Array, items(&text.chars().map(|c| Value::Str(c.into())).collect::<Vec<_>>(), item))
            }
            (Type::String, Value::List(characters)) => (
                Kind::String,
                self.quoted(&characters.iter().filter_map(Value::as_str).collect::<String>(), '"'),
            ),
            (Type::String, Value::Str(text)) => (Kind::String, self.quoted(text, '"')),
            (Type::Char, Value::Str(text)) => (Kind::Char, self.quoted(text, '\'')),
            (Type::Bool, _) => (Kind::Bool, value.to_string()),
            (Type::Double, Value::Double(number)) => (Kind::Double, format!("{number:?}")),
            (Type::Double, _) => (Kind::Double, format!("{value}.0")),
            (Type::Int, _) => (Kind::Int, integer(value).to_string()),
            (Type::Long, _) => (Kind::Long, integer(value).to_string()),
            (_, Value::Int(index @ 0..)) => (Kind::Node, format!("nodes[{index}]")),
            (_, Value::List(values)) if !values.is_empty() => {
                let slot = |value: &Value| {
                    value.as_int().map_or(self.exporter.missing_child.to_owned(), |it| it.to_string())
                };
                (if *ty == Type::ListNode { Kind::List } else { Kind::Tree }, joined(values.iter().map(slot)))
            }
            _ => (Kind::NoNode, String::new()),
        };
        (self.exporter.literal)(Literal { kind, text, declared, is_item })
    }

    pub fn quoted(&self, text: &str, quote: char) -> String {
        let spelled = |character: char| match character {
            '\n' => r"\n".to_owned(),
            '\t' => r"\t".to_owned(),
            '\r' => r"\r".to_owned(),
            _ if character == '\\' || character == quote => format!("\\{character}"),
            ' '..='~' => character.to_string(),
            _ => (self.exporter.escape)(character),
        };
        format!("{quote}{}{quote}", text.chars().map(spelled).collect::<String>())
    }
}

/// A `bool` or a `char` may be declared as a number.
fn integer(value: &Value) -> i64 {
    match value {
        Value::Bool(truth) => (*truth).into(),
        Value::Str(text) => text.chars().next().map_or(0, |character| u32::from(character).into()),
        _ => value.as_int().unwrap_or_default(),
    }
}

pub fn joined(items: impl Iterator<Item = String>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for item in items {
        if text.len() - line_start > LINE {
            text += ",\n        ";
            line_start = text.len();
        } else if !text.is_empty() {
            text += ", ";
        }
        text += &item;
    }
    text
}

/// The type of an array's items, whichever way the language marks an array.
pub fn item_type(array: &str) -> &str {
    let array = array.trim_end_matches([' ', '&']);
    let inside = |open: char| array.split_once(open).map(|(_, rest)| &rest[..rest.len() - 1]);
    let item = match array.chars().last() {
        _ if array.ends_with("[]") => array.strip_suffix("[]"),
        Some('*') => array.strip_suffix('*'),
        Some('>') => inside('<'),
        Some(']') => inside('[')
            .map(|inner| inner.rsplit_once(';').filter(|_| !inner.ends_with(']')).map_or(inner, |it| it.0)),
        _ => array.split_once(']').map(|(_, item)| item),
    };
    item.unwrap_or_default().trim()
}

/// As JavaScript and Rust spell any character.
pub fn braced_escape(character: char) -> String {
    character.escape_unicode().to_string()
}

/// As Go and Python do.
pub fn long_escape(character: char) -> String {
    match u32::from(character) {
        code @ ..0x10000 => format!("\\u{code:04x}"),
        code => format!("\\U{code:08x}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_level_comes_off_each_spelling_of_an_array() {
        for (array, item) in [
            ("List<Integer>[]", "List<Integer>"),
            ("List<int[]>", "int[]"),
            ("const vector<vector<int>> &", "vector<int>"),
            ("char**", "char*"),
            ("[][2]int", "[2]int"),
            ("&mut [[i32; 2]]", "[i32; 2]"),
            ("[i32; 2]", "i32"),
            ("List[Tuple[int]]", "Tuple[int]"),
        ] {
            assert_eq!(item_type(array), item);
        }
    }
}
