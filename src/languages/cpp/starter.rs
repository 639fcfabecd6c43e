//! The C++ file that a user starts from.

use crate::languages::c_family::types::primitive;
use crate::languages::starter::{Spelling, render_starter};
use crate::model::value::{Interface, Type};

const KEYWORDS: &str = "and auto bool break case catch char class concept const continue default delete do double \
    else enum explicit export extern false float for friend goto if inline int long namespace new not operator or \
    private protected public register requires return short signed sizeof static struct switch template this throw \
    true try union unsigned using virtual void volatile while xor";

pub fn starter(interface: &Interface) -> anyhow::Result<String> {
    let spelling = Spelling { keywords: KEYWORDS, type_name: spell, name: str::to_owned };
    render_starter(include_str!("starter.cpp.j2"), interface, &spelling)
}

/// The type that a site would declare.
pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(item) => format!("vector<{}>", spell(item)),
        Type::ListNode | Type::TreeNode => format!("{ty}*"),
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
        assert!(text.contains("    Bag() {"), "{text}");
        let method = "    vector<int> add(vector<vector<char>>& double_) {";
        assert!(text.contains(method), "{text}");
    }
}
