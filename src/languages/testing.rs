//! What the tests of every language share.

use super::{Declared, Function, Language, Outline, Source};
use crate::model::testing::assert_survives;

pub fn source(path: &str, text: &str) -> Source {
    let name = path.rsplit('/').next().unwrap().to_owned();
    Source { path: path.starts_with('/').then(|| path.into()), name, text: text.to_owned() }
}

/// Checks that `sample` defines the `expected` functions and reads no stdin, and that no damage to it causes a panic.
pub fn assert_outline(language: &Language, sample: &str, expected: &[&str]) -> Outline {
    assert_survives(|text| language.outline(text), sample);
    let outline = language.outline(sample);
    assert_eq!(summary(&outline), expected);
    assert!(!outline.reads_stdin);
    outline
}

/// Each function as `Owner.name(a: int) -> int`, with `#` for the dot if it needs an instance.
fn summary(outline: &Outline) -> Vec<String> {
    let typed =
        |own: &Declared, mark: &str| own.ty.as_ref().map_or_else(String::new, |ty| format!("{mark}{ty}"));
    let describe = |function: &Function| {
        let joint = if function.needs_instance { "#" } else { "." };
        let owners = function.owner().map_or_else(String::new, |_| function.owners.join(".") + joint);
        let parameters: Vec<_> =
            function.parameters.iter().map(|own| own.name.clone() + &typed(own, ": ")).collect();
        format!("{owners}{}({}){}", function.name, parameters.join(", "), typed(&function.result, " -> "))
    };
    outline.functions.iter().map(describe).collect()
}
