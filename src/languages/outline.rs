//! What a solution file defines, in terms that every language shares.

use std::collections::BTreeSet;

use super::lexer::{self, Token};
use crate::model::Type;

/// Classes and modules that nest deeper are left out, which bounds the recursion.
pub const MAX_NESTING: usize = 16;

#[derive(Debug, Default)]
pub struct Outline {
    /// Functions, methods and constructors that a driver could call, and `main`. Functions local to
    /// another function are not among them.
    pub functions: Vec<Function>,
    /// Whether any code reads stdin. Comments and strings do not count.
    pub reads_stdin: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Function {
    /// The name to match against a signature's. A constructor has its class's name.
    pub name: String,
    /// The name as written, where that differs: C's `minStackPush` is `push` of `MinStack`.
    pub symbol: String,
    /// The classes and namespaces around it, outermost first.
    pub owners: Vec<String>,
    pub is_constructor: bool,
    /// Whether it is called on an object.
    pub needs_instance: bool,
    /// The arguments as a signature counts them: no receiver, and none of C's size parameters.
    pub parameters: Vec<Declared>,
    /// How many of the last parameters have defaults.
    pub optional: usize,
    /// Whether it takes any number of further arguments.
    pub variadic: bool,
    /// Whether a call may leave out parameters that have no default, as in JavaScript.
    pub is_lenient: bool,
    pub result: Declared,
    /// From 1.
    pub line: usize,
    /// The names of the functions that its body calls or mentions.
    pub uses: BTreeSet<String>,
}

/// A parameter, or a result, as the file declares it.
#[derive(Debug, Clone, Default)]
pub struct Declared {
    pub name: String,
    /// The type as written, or empty.
    pub text: String,
    /// Our nearest type, if one is declared and known.
    pub ty: Option<Type>,
}

impl Function {
    /// A function that has no parameters yet.
    pub fn new(name: &Token, owners: &[String], body: &[Token]) -> Self {
        let (symbol, owners, uses) = (name.text.to_owned(), owners.to_vec(), lexer::words(body));
        Self { name: symbol.clone(), symbol, owners, line: name.line, uses, ..Self::default() }
    }

    /// The same function under another name.
    pub fn alias(&self, name: &str) -> Self {
        Self {
            name: name.to_owned(),
            symbol: name.to_owned(),
            uses: [self.name.clone()].into(),
            ..self.clone()
        }
    }

    pub fn takes(&self, arguments: usize) -> bool {
        let declared = self.parameters.len();
        arguments + self.optional >= declared && (arguments <= declared || self.variadic)
    }

    pub fn owner(&self) -> Option<&str> {
        self.owners.last().map(String::as_str)
    }
}

/// The owners of what is defined inside `name`.
pub fn within(owners: &[String], name: &str) -> Vec<String> {
    [owners, &[name.to_owned()]].concat()
}
