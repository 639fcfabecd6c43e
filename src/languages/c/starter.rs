//! The C file that a user starts from, in LeetCode's conventions.

use crate::languages::c_family::types::primitive;
use crate::languages::starter::{Spelling, render_starter};
use crate::model::value::{Interface, Type};

const KEYWORDS: &str = "auto bool break case char const continue default do double else enum extern false float \
    for goto if inline int long register restrict return short signed sizeof static struct switch true union \
    unsigned void volatile while";

pub fn starter(interface: &Interface) -> anyhow::Result<String> {
    let spelling = Spelling { keywords: KEYWORDS, type_name: spell, name: str::to_owned };
    render_starter(include_str!("starter.c.j2"), interface, &spelling)
}

/// The type that a site would declare.
pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(item) => format!("{}*", spell(item)),
        Type::String => "char*".to_owned(),
        Type::ListNode | Type::TreeNode => format!("struct {ty}*"),
        other => primitive(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::value::{Class, Signature};

    #[test]
    fn a_class_is_laid_out_as_a_site_would() {
        let [constructor, add] =
            ["Bag()", "add(double: char[][]) -> int[]"].map(|text| Signature::parse(text).unwrap());
        let text = starter(&Interface::Class(Class { constructor, methods: vec![add] })).unwrap();
        assert!(text.contains("Bag* bagCreate(void) {"), "{text}");
        let method =
            "int* bagAdd(Bag* obj, char** double_, int double_Size, int* double_ColSize, int* returnSize) {";
        assert!(text.contains(method), "{text}");
    }
}
