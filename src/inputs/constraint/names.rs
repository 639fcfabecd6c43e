//! What the names in a line stand for: parameters, and the names that other lines give to lengths and fields.

use std::collections::BTreeMap;

use super::rule::{Operator, Relation, Root, WRITTEN_NAMES};
use super::syntax::{Kind, Node};
use super::tally::Tally;
use crate::model::{Interface, Parameter, Signature, Type};

pub const LENGTH_WORDS: [&str; 5] = ["length", "len", "size", "nodes", "|"];
#[rustfmt::skip]
pub const FORMS: [&str; 34] = [
    "distinct", "unique", "sorted", "increasing", "descending", "decreasing", "permutation", "parents", "tree",
    "graph", "matches", "words", "trimmed", "balanced", "palindrome", "rotated", "mountain", "frequency", "anagram",
    "subsequence", "substring", "subset", "disjoint", "no_leading_zeros", "nonoverlapping", "prime", "bst", "complete", "full",
    "perfect", "majority", "preorder", "traversals", "date",
];

/// The roots of an interface. A class has its constructor's parameters, then room for those of
/// one method, then its tallies.
#[derive(Debug, Clone)]
pub struct Scope {
    pub interface: Interface,
    pub tallies: Vec<Tally>,
}

impl Scope {
    /// The parameters of the function or constructor.
    pub fn shared(&self) -> &[Parameter] {
        match &self.interface {
            Interface::Function(function) => &function.parameters,
            Interface::Class(class) => &class.constructor.parameters,
            Interface::Stdio => &[],
        }
    }

    pub fn methods(&self) -> &[Signature] {
        match &self.interface {
            Interface::Class(class) => &class.methods,
            _ => &[],
        }
    }

    pub fn own(&self, method: Option<usize>) -> &[Parameter] {
        method.map_or(&[], |method| &self.methods()[method].parameters)
    }

    pub fn method(&self, name: &str) -> Option<usize> {
        self.methods().iter().position(|method| method.name == name)
    }

    pub fn first_tally(&self) -> usize {
        self.shared().len() + self.methods().iter().map(|method| method.parameters.len()).max().unwrap_or(0)
    }

    /// The root of `tally`, which is kept from now on.
    pub fn keep(&mut self, tally: Tally) -> usize {
        let known = self.tallies.iter().position(|kept| *kept == tally);
        self.first_tally()
            + known.unwrap_or_else(|| {
                self.tallies.push(tally);
                self.tallies.len() - 1
            })
    }

    /// What the rules of `method` can name. Room that it leaves unused is `void`.
    pub fn roots(&self, method: Option<usize>) -> Vec<Root> {
        let parameters = self.shared().iter().chain(self.own(method));
        let mut roots: Vec<_> = parameters.map(|p| Root { name: p.name.clone(), ty: p.ty.clone() }).collect();
        roots.resize(self.first_tally(), Root { name: String::new(), ty: Type::Void });
        roots.extend(self.tallies.iter().map(|tally| tally.root(self.methods())));
        roots
    }

    pub fn parameter_names(&self) -> impl Iterator<Item = &str> {
        let arguments = self.methods().iter().flat_map(|method| &method.parameters);
        self.shared().iter().chain(arguments).map(|parameter| parameter.name.as_str())
    }
}

/// The names that lines define, each with what it abbreviates.
#[derive(Default)]
pub struct Aliases(BTreeMap<String, Node>);

impl Aliases {
    pub fn collect<'a>(scope: &Scope, facts: impl Iterator<Item = &'a Node>) -> Self {
        let equalities = facts.filter_map(|fact| match &fact.kind {
            Kind::Compare(left, Relation::Equal, right) => Some([(&**left, &**right), (&**right, &**left)]),
            _ => None,
        });
        let equalities: Vec<_> = equalities.flatten().collect();
        let mut aliases = Self::default();
        for (row, fields) in &equalities {
            if let Kind::Group("[" | "(", fields) = &fields.kind {
                for (column, field) in fields.iter().enumerate() {
                    let index =
                        Kind::Index((*row).clone().into(), row.with(Kind::Int(column as i128)).into());
                    aliases.define(scope, field, row.with(index));
                }
            }
        }
        // A name for both a length and a width means the length, which an empty grid has too.
        for (widths, arithmetic) in [(false, false), (true, false), (true, true)] {
            while equalities.iter().any(|(named, length)| {
                let Some(length) = aliases.length(length, widths) else { return false };
                let solved = if arithmetic { solve(named, length) } else { Some((*named, length)) };
                solved.is_some_and(|(name, meaning)| aliases.define(scope, name, meaning))
            }) {}
        }
        aliases
    }

    pub fn get(&self, name: &str) -> Option<&Node> {
        self.0.get(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    fn define(&mut self, scope: &Scope, name: &Node, meaning: Node) -> bool {
        let Some(name) = name.name() else { return false };
        let is_taken = self.0.contains_key(name)
            || scope.parameter_names().chain(["true", "false", "i", "j"]).any(|taken| taken == name);
        if !is_taken {
            self.0.insert(name.to_owned(), meaning);
        }
        !is_taken
    }

    /// `node` if it is a length. That of every row becomes that of the first.
    fn length(&self, node: &Node, widths: bool) -> Option<Node> {
        let (measured, word) = match &node.kind {
            Kind::Name(name) => {
                return self.get(name).filter(|known| !matches!(known.kind, Kind::Index(..))).cloned();
            }
            Kind::Field(measured, word) => (&**measured, word),
            Kind::Call(word, arguments) if arguments.len() == 1 => (&arguments[0], word),
            _ => return None,
        };
        let is_wanted = LENGTH_WORDS.contains(&word.as_str()) && (widths || measured.name().is_some());
        is_wanted.then(|| node.with(Kind::Field(first_row(measured).into(), "length".to_owned())))
    }
}

fn first_row(node: &Node) -> Node {
    match &node.kind {
        Kind::Index(rows, index) if index.name().is_some_and(|name| WRITTEN_NAMES.contains(&name)) => {
            node.with(Kind::Index(first_row(rows).into(), index.with(Kind::Int(0)).into()))
        }
        _ => node.clone(),
    }
}

/// The `n` of `n - 1 == length` or `2 * n == length`, with its value.
fn solve(side: &Node, length: Node) -> Option<(&Node, Node)> {
    let Kind::Binary(operator, left, right) = &side.kind else { return Some((side, length)) };
    let (name, number) = match (operator, &left.kind, &right.kind) {
        (_, _, Kind::Int(_)) => (left, right),
        (Operator::Add | Operator::Multiply, Kind::Int(_), _) => (right, left),
        _ => return None,
    };
    let inverse = match operator {
        Operator::Add => Operator::Subtract,
        Operator::Subtract => Operator::Add,
        Operator::Multiply => Operator::Divide,
        _ => return None,
    };
    // Only a length itself is solved for, so that no chain of lines builds a deep expression.
    matches!(length.kind, Kind::Field(..))
        .then(|| (&**name, side.with(Kind::Binary(inverse, length.into(), number.clone()))))
}
