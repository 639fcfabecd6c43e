//! The types of a signature, as languages spell them.

use minijinja::{Value, context};
use serde::Serialize;

use super::Declared;
use super::lexer::{self, Token};
use crate::model::value::{MAX_DEPTH, Type};

/// A kind of linked node, as drivers and starters describe it.
#[derive(Debug, PartialEq, Serialize)]
pub struct Node {
    pub name: &'static str,
    /// On the wire, outside a table.
    pub tag: char,
    pub links: &'static [&'static str],
    /// Whether its one link holds a list of nodes.
    pub has_list: bool,
}

impl Node {
    const fn site(ty: &Type, has_list: bool) -> Self {
        Self { name: "Node", tag: 'P', links: ty.links(), has_list }
    }

    /// Whether it is one of [`SITE_NODES`].
    pub fn is_site_node(&self) -> bool {
        self.name == "Node"
    }

    /// As a template reads it.
    pub fn value(&self) -> Value {
        context! { name => self.name, field => "val", links => self.links.to_vec(), has_list => self.has_list }
    }
}

/// The kinds that any file may name.
pub const NODES: &[(Type, Node)] = &[
    (
        Type::ListNode,
        Node { name: "ListNode", tag: 'K', links: Type::links(&Type::ListNode), has_list: false },
    ),
    (
        Type::TreeNode,
        Node { name: "TreeNode", tag: 'R', links: Type::links(&Type::TreeNode), has_list: false },
    ),
];

/// The kinds that share the name `Node`, so that only the problem tells which is meant.
pub const SITE_NODES: &[(Type, Node)] = &[
    (Type::GraphNode, Node::site(&Type::GraphNode, true)),
    (Type::NaryNode, Node::site(&Type::NaryNode, true)),
    (Type::RandomNode, Node::site(&Type::RandomNode, false)),
    (Type::NextNode, Node::site(&Type::NextNode, false)),
    (Type::ParentNode, Node::site(&Type::ParentNode, false)),
];

pub fn node(ty: &Type) -> Option<&'static Node> {
    NODES.iter().chain(SITE_NODES).find(|(own, _)| own == ty).map(|(_, node)| node)
}

/// `item` inside `depth` arrays.
pub fn nested(item: Type, depth: usize) -> Option<Type> {
    let is_possible = depth <= MAX_DEPTH && (depth == 0 || item != Type::Void);
    is_possible.then(|| (0..depth).fold(item, |item, _| Type::array(item)))
}

/// A language's types. Lists of words have spaces between.
pub struct TypeTable {
    /// Each type but arrays, as sites declare it, with all the words that stand for it.
    pub names: &'static [(Type, &'static str, &'static str)],
    /// As sites declare an array, with `{}` for its item.
    pub array: &'static str,
    /// The words and brackets that each add a level of array, as `...` always does.
    pub sequences: &'static str,
    /// The words that only wrap or qualify a type.
    pub ignored: &'static str,
}

impl TypeTable {
    pub fn spell(&self, ty: &Type) -> String {
        match (ty.item(), self.names.iter().find(|(own, ..)| own == ty)) {
            (Some(item), _) => self.array.replace("{}", &self.spell(item)),
            _ if ty.is_site_node() => self.spell(&Type::TreeNode).replace("TreeNode", "Node"),
            (None, row) => row.map_or_else(|| ty.to_string(), |(_, usual, _)| (*usual).to_owned()),
        }
    }

    pub fn declared(&self, name: &str, tokens: &[Token]) -> Declared {
        Declared { name: name.to_owned(), text: lexer::spell(tokens), ty: self.nearest(tokens) }
    }

    fn nearest(&self, tokens: &[Token]) -> Option<Type> {
        let is_item =
            |token: &Token| token.is_word() && !token.is_any(self.sequences) && !token.is_any(self.ignored);
        let Some(at) = tokens.iter().position(is_item) else {
            return matches!(&*lexer::spell(tokens), "" | "()").then_some(Type::Void);
        };
        // Where arrays are marked before their item, what follows it is the rest of a tuple.
        let marks = if self.array.starts_with("{}") { tokens } else { &tokens[..=at] };
        let row = |word: &Token| self.names.iter().find(|(.., words)| word.is_any(words));
        let rows: Option<Vec<_>> = marks.iter().filter(|token| is_item(token)).map(row).collect();
        let count = |words: &str| marks.iter().filter(|token| token.is_any(words)).count();
        let ellipses = marks.windows(3).filter(|three| three.iter().all(|dot| dot.is("."))).count();
        nested(rows?.pop()?.0.clone(), count(self.sequences) + ellipses)
    }
}
