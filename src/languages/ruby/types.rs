//! The types in the sites' doc comments, read and written.

use crate::languages::Declared;
use crate::languages::lexer::{self, C_LIKE};
use crate::languages::types::TypeTable;
use crate::model::Type;

pub const TYPES: TypeTable = TypeTable {
    names: &[
        (Type::Int, "Integer", "Integer"),
        (Type::Long, "Integer", ""),
        (Type::Double, "Float", "Float"),
        (Type::Bool, "Boolean", "Boolean"),
        (Type::Char, "Character", "Character"),
        (Type::String, "String", "String"),
        (Type::ListNode, "ListNode", "ListNode"),
        (Type::TreeNode, "TreeNode", "TreeNode"),
        (Type::Void, "Void", "Void void"),
    ],
    array: "{}[]",
    sequences: "[ Array",
    ignored: "nil",
};

/// What the comments above a method say of a parameter, or with no name of the result.
pub fn declared(comments: &str, name: &str) -> Declared {
    let stated = comments.lines().rev().find_map(|line| {
        let words: Vec<_> = line.trim_start_matches(['#', ' ', '\t']).split_whitespace().take(3).collect();
        let (text, own) = match words[..] {
            ["@param", text, own] | [":type", own, text] => (text, own.trim_end_matches(':')),
            ["@return" | ":rtype:", text, ..] => (text, ""),
            _ => return None,
        };
        let bracketed = text.strip_prefix(['{', '[']).and_then(|inner| inner.strip_suffix(['}', ']']));
        (own == name).then_some(bracketed.unwrap_or(text))
    });
    match stated {
        Some(text) => TYPES.declared(name, &lexer::tokenize(text, &C_LIKE)),
        None => Declared { name: name.to_owned(), ..Declared::default() },
    }
}
