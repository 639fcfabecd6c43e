//! Reads a C or C++ type as the nearest of a signature's, and spells a signature's for a starter.

use crate::languages::lexer::{self, Token};
use crate::languages::types::nested;
use crate::model::Type;

pub fn pointer_levels(ty: &[Token]) -> usize {
    ty.iter().rev().take_while(|token| !token.is(">")).filter(|token| token.is("*")).count()
}

/// The struct or alias that a type ends in.
pub fn last_name<'a>(ty: &[Token<'a>]) -> Option<&'a str> {
    ty.iter().rfind(|token| token.is_word() && !token.is("const")).map(|token| token.text)
}

pub fn nearest(ty: &[Token]) -> Option<Type> {
    const SEQUENCES: [&str; 5] = ["vector", "deque", "list", "span", "array"];
    let words = || ty.iter().filter(|token| token.is_word()).map(|token| token.text);
    let has = |wanted: &[&str]| words().any(|word| wanted.contains(&word));
    let sequences = words().filter(|word| SEQUENCES.contains(word)).count();
    let mut pointers = ty.iter().filter(|token| token.is("*")).count();
    let base = if has(&["ListNode", "SinglyLinkedListNode", "TreeNode", "Tree"]) {
        pointers = pointers.saturating_sub(1);
        if has(&["TreeNode", "Tree"]) { Type::TreeNode } else { Type::ListNode }
    } else if ty.iter().filter(|token| token.is("<")).count() != sequences {
        return None;
    } else if has(&["char"]) && pointers > 0 {
        pointers -= 1;
        Type::String
    } else {
        scalar(has)?
    };
    nested(base, sequences + pointers)
}

fn scalar(has: impl Fn(&[&str]) -> bool) -> Option<Type> {
    let spellings: [(&[&str], Type); 7] = [
        (&["string", "string_view"], Type::String),
        (&["double", "float"], Type::Double),
        (&["char"], Type::Char),
        (&["bool", "_Bool"], Type::Bool),
        (&["long", "int64_t", "uint64_t", "uint32_t", "size_t", "ll", "LL"], Type::Long),
        (&["int", "short", "signed", "unsigned", "int32_t"], Type::Int),
        (&["void"], Type::Void),
    ];
    spellings.into_iter().find(|(words, _)| has(words)).map(|(_, ty)| ty)
}

/// The type on one line, with its words apart even where a name or a specifier was cut from between them.
pub fn spell(ty: &[Token]) -> String {
    lexer::spell(ty).replace(" *", "*")
}

/// How both languages spell a number, a `bool`, a `char` or `void`.
pub fn primitive(ty: &Type) -> String {
    match ty {
        Type::Long => "long long".to_owned(),
        other => other.to_string(),
    }
}
