//! Arguments and answers: their types, their notation and their form on the wire.

mod answer;
mod convention;
mod interface;
mod linked;
mod nodes;
mod notation;
pub mod packed;
mod signature;
mod types;
pub mod wire;

pub use convention::{Convention, Part, Relation, SHARED_VALUE, SKIPS};
pub use interface::{Class, Interface, NamedInput};
pub use linked::LinkedCall;
pub use notation::{parse, readable};
pub use signature::{Parameter, Signature};
pub use types::{MAX_DEPTH, Type, TypeError};

/// An argument or an answer.
///
/// A `char` is a one-character `Str`. A linked list is a `List` of `Int`. A tree is a `List` of
/// `Int` and `Null` in level order, without trailing nulls. Other nodes are in the sites' notation too.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Double(f64),
    Str(String),
    List(Vec<Value>),
    /// The stdin or stdout of a program, which need not be UTF-8.
    Bytes(Vec<u8>),
    /// An answer that no type can hold, in words: "a list with a cycle".
    Other(String),
}

/// One value for each of [`Interface::parameters`].
pub type Input = Vec<Value>;

impl Value {
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Str(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_bytes(&self) -> Option<&[u8]> {
        match self {
            Self::Bytes(bytes) => Some(bytes),
            Self::Str(text) => Some(text.as_bytes()),
            _ => None,
        }
    }

    /// What sort of value this is, to follow "got" in a message.
    pub fn kind(&self) -> &str {
        match self {
            Self::Null => "no value (null or None)",
            Self::Bool(_) => "a bool",
            Self::Int(_) => "an integer",
            Self::Double(_) => "a floating-point number",
            Self::Str(_) => "a string",
            Self::List(_) => "an array",
            Self::Bytes(_) => "bytes that are not UTF-8",
            Self::Other(description) => description,
        }
    }

    /// The number of scalars and characters inside, as a rough measure of size.
    pub fn weight(&self) -> usize {
        match self {
            Self::Str(text) => 1 + text.len(),
            Self::Bytes(bytes) => 1 + bytes.len(),
            Self::List(items) => 1 + items.iter().map(Self::weight).sum::<usize>(),
            _ => 1,
        }
    }
}

/// The [`Value::weight`] of a whole input.
pub fn weight(input: &[Value]) -> usize {
    input.iter().map(Value::weight).sum()
}

/// Whether two names agree apart from letter case and underscores, as `minMoves` and `min_moves` do.
pub fn same_name(left: &str, right: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|&c| c != '_').flat_map(char::to_lowercase)
    }
    letters(left).eq(letters(right))
}

/// The candidate that `typed` is most likely a slip for.
pub fn closest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    candidates
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name))
        .filter(|(likeness, _)| *likeness > 0.8)
        .max_by(|left, right| left.0.total_cmp(&right.0))
        .map(|(_, name)| name)
}

/// "; did you mean `name`?", or nothing when no candidate is close.
pub fn did_you_mean<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    closest(typed, candidates).map_or_else(String::new, |name| format!("; did you mean `{name}`?"))
}
