//! The types of a signature, and what makes a value one of them.

use std::fmt;
use std::str::FromStr;

use super::{Value, did_you_mean, notation};

/// How deep arrays may nest, in a type or a value.
pub const MAX_DEPTH: usize = 32;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Type {
    Int,
    Long,
    Double,
    Bool,
    Char,
    String,
    ListNode,
    TreeNode,
    /// This and the next four are what the sites call `Node`.
    GraphNode,
    NaryNode,
    RandomNode,
    NextNode,
    ParentNode,
    Array(Box<Type>),
    Void,
}

const NAMES: [(&str, Type); 14] = [
    ("int", Type::Int),
    ("long", Type::Long),
    ("double", Type::Double),
    ("bool", Type::Bool),
    ("char", Type::Char),
    ("string", Type::String),
    ("ListNode", Type::ListNode),
    ("TreeNode", Type::TreeNode),
    ("GraphNode", Type::GraphNode),
    ("NaryNode", Type::NaryNode),
    ("RandomNode", Type::RandomNode),
    ("NextNode", Type::NextNode),
    ("ParentNode", Type::ParentNode),
    ("void", Type::Void),
];

/// A value that is not of its type.
#[derive(Debug, thiserror::Error)]
#[error("{}{reason}", if path.is_empty() { String::new() } else { format!("at {path}: ") })]
pub struct TypeError {
    /// The indices down to the fault, as `[2][0]`.
    pub path: String,
    pub reason: String,
}

impl TypeError {
    pub(super) fn new(reason: impl Into<String>) -> Self {
        Self { path: String::new(), reason: reason.into() }
    }

    pub(super) fn inside(mut self, index: usize) -> Self {
        self.path.insert_str(0, &format!("[{index}]"));
        self
    }
}

impl Type {
    pub fn array(item: Type) -> Self {
        Self::Array(Box::new(item))
    }

    /// Those of all but the arrays.
    pub fn names() -> [&'static str; NAMES.len()] {
        NAMES.map(|(name, _)| name)
    }

    /// The type of the items, for an array.
    pub fn item(&self) -> Option<&Type> {
        match self {
            Self::Array(item) => Some(item),
            _ => None,
        }
    }

    /// Whether its values are lists: an array, or linked nodes.
    pub fn is_sequence(&self) -> bool {
        self.item().is_some() || self.is_node()
    }

    /// The fields of a node, beside its value. `neighbors` and `children` hold lists.
    pub const fn links(&self) -> &'static [&'static str] {
        match self {
            Self::ListNode => &["next"],
            Self::TreeNode => &["left", "right"],
            Self::GraphNode => &["neighbors"],
            Self::NaryNode => &["children"],
            Self::RandomNode => &["next", "random"],
            Self::NextNode => &["left", "right", "next"],
            Self::ParentNode => &["left", "right", "parent"],
            _ => &[],
        }
    }

    pub fn is_node(&self) -> bool {
        !self.links().is_empty()
    }

    /// Whether it is one of the kinds that the sites call `Node`.
    pub fn is_site_node(&self) -> bool {
        self.is_node() && !matches!(self, Self::ListNode | Self::TreeNode)
    }

    /// Whether its values are written in level order, with nulls.
    pub fn is_tree(&self) -> bool {
        matches!(self.written(), Self::TreeNode | Self::NaryNode)
    }

    /// The plainest type whose values are written alike.
    pub fn written(&self) -> Self {
        match self {
            Self::NextNode | Self::ParentNode => Self::TreeNode,
            Self::GraphNode => Self::array(Self::array(Self::Int)),
            other => other.clone(),
        }
    }

    /// The type under all array levels.
    pub fn innermost(&self) -> &Type {
        self.item().map_or(self, Self::innermost)
    }

    /// The number of array levels.
    pub fn depth(&self) -> usize {
        self.item().map_or(0, |item| 1 + item.depth())
    }

    /// Reads what a person typed for this type, where a string needs no quotes.
    pub fn read(&self, text: &str) -> Result<Value, TypeError> {
        let value = match (self, notation::parse(text)) {
            (Self::String | Self::Char, Ok(quoted @ Value::Str(_))) => quoted,
            _ => Value::Str(text.to_owned()),
        };
        self.admit(value)
    }

    /// Turns a value from a case file into this type's one form, or says why it cannot be.
    pub fn admit(&self, value: Value) -> Result<Value, TypeError> {
        match value {
            Value::Str(text) if !matches!(self, Self::String | Self::Char) => {
                let parsed = notation::parse(&text)
                    .map_err(|error| TypeError::new(format!("expected {self}, but {error}")))?;
                self.admit_parsed(parsed)
            }
            other => self.admit_parsed(other),
        }
    }

    fn admit_parsed(&self, value: Value) -> Result<Value, TypeError> {
        match (self, value) {
            (Self::Int, Value::Int(number)) if i32::try_from(number).is_err() => {
                Err(TypeError::new(format!("{number} does not fit in an int (32 bits); declare it as long")))
            }
            (Self::Int | Self::Long, value @ Value::Int(_))
            | (Self::Double, value @ Value::Double(_))
            | (Self::Bool, value @ Value::Bool(_))
            | (Self::String, value @ Value::Str(_))
            | (Self::Void, value @ Value::Null) => Ok(value),
            (Self::Double, Value::Int(number)) => Ok(Value::Double(number as f64)),
            (Self::Char, Value::Str(text)) if text.chars().count() == 1 => Ok(Value::Str(text)),
            (Self::Char, Value::Str(_)) => Err(TypeError::new("a char is exactly one character")),
            (Self::GraphNode | Self::NextNode | Self::ParentNode, value) => {
                self.written().admit_parsed(value)
            }
            (_, Value::Null) if self.is_node() => Ok(Value::List(Vec::new())),
            (Self::ListNode, Value::List(items)) => admit_items(items, |item| Self::Int.admit_parsed(item)),
            (Self::TreeNode | Self::NaryNode, Value::List(items)) => admit_tree(self, items),
            (Self::RandomNode, Value::List(items)) => admit_items(items, admit_random_node),
            (Self::Array(item_type), Value::List(items)) => admit_items(items, |item| match **item_type {
                // TOML has no null, so each tree of an array may be in quotes.
                Self::TreeNode => item_type.admit(item),
                _ => item_type.admit_parsed(item),
            }),
            (_, value) => Err(TypeError::new(format!("expected {self}, got {}", value.kind()))),
        }
    }
}

fn admit_items(
    items: Vec<Value>,
    admit: impl Fn(Value) -> Result<Value, TypeError>,
) -> Result<Value, TypeError> {
    let admitted =
        items.into_iter().enumerate().map(|(index, item)| admit(item).map_err(|error| error.inside(index)));
    admitted.collect::<Result<_, _>>().map(Value::List)
}

fn admit_random_node(node: Value) -> Result<Value, TypeError> {
    match node.as_list() {
        Some([value, Value::Null | Value::Int(-1)]) => {
            Ok(Value::List(vec![Type::Int.admit_parsed(value.clone())?, Value::Null]))
        }
        Some([_, _]) => Type::array(Type::Int).admit_parsed(node),
        _ => Err(TypeError::new("write each node as [value, the index that `random` leads to or null]")),
    }
}

fn admit_tree(ty: &Type, mut items: Vec<Value>) -> Result<Value, TypeError> {
    while items.last() == Some(&Value::Null) {
        items.pop();
    }
    let mut open_places = 1_usize;
    for (index, item) in items.iter().enumerate() {
        if open_places == 0 {
            return Err(TypeError::new("this node of the tree has no parent").inside(index));
        }
        open_places = match (ty, index, item) {
            // Each null ends the children of one node, and the first ends the root's own level.
            (Type::NaryNode, 1, Value::Int(_)) => {
                return Err(TypeError::new("a null follows the root").inside(index));
            }
            (.., Value::Null) => open_places - 1,
            _ => open_places + 1,
        };
    }
    admit_items(items, |item| match item {
        Value::Null => Ok(item),
        _ => Type::Int.admit_parsed(item),
    })
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut name = text.trim();
        let mut depth = 0;
        while let Some(rest) = name.strip_suffix("[]") {
            name = rest.trim_end();
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(format!("arrays nest at most {MAX_DEPTH} deep"));
        }
        let spelled = match name.to_ascii_lowercase().as_str() {
            "integer" => "int",
            "boolean" => "bool",
            "str" => "string",
            "float" => "double",
            "character" => "char",
            _ => name,
        };
        match NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(spelled)) {
            Some((_, Self::Void)) if depth > 0 => Err("there are no arrays of void".to_owned()),
            Some((_, base)) => Ok((0..depth).fold(base.clone(), |item, _| Self::array(item))),
            None => {
                let names = Self::names();
                let suggestion = did_you_mean(name, names);
                Err(format!("unknown type `{name}` (use {} or T[]){suggestion}", names.join(", ")))
            }
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let base = self.innermost();
        let name = NAMES.iter().find(|(_, known)| known == base).map_or("", |(name, _)| name);
        write!(out, "{name}{}", "[]".repeat(self.depth()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(type_name: &str, text: &str) -> String {
        match type_name.parse::<Type>().unwrap().read(text) {
            Ok(value) => value.to_string(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn values_take_their_one_form() {
        assert_eq!(read("TreeNode", "[1,null,2,null,null]"), "[1,null,2]");
        assert_eq!(read("ListNode", "null"), "[]");
        assert_eq!(read("double[]", "[1, 2.5]"), "[1.0,2.5]");
        assert_eq!(read("string", "123"), "\"123\"");
        assert_eq!(read("string", "\"a b\""), "\"a b\"");
        assert_eq!(read("long", "9007199254740993"), "9007199254740993");
    }

    #[test]
    fn a_misfit_names_its_place() {
        assert_eq!(read("int[][]", "[[1],[2,true]]"), "at [1][1]: expected int, got a bool");
        assert_eq!(read("TreeNode", "[1,null,null,2]"), "at [3]: this node of the tree has no parent");
        assert!(read("int", "2147483648").contains("declare it as long"));
        assert_eq!(read("NaryNode", "[1,null,2,null,null,3]"), "at [5]: this node of the tree has no parent");
        assert_eq!(read("NaryNode", "[1,2]"), "at [1]: a null follows the root");
        assert!(read("RandomNode", "[[1,0],[2]]").starts_with("at [1]: write each node as"));
        assert!(read("char", "ab").contains("one character"));
    }
}
