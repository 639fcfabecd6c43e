//! What the tests of every language's outline share.

use super::{Declared, Function, Outline};

/// Each function as `Owner.name(a: int) -> int`, with `#` for the dot if it needs an instance.
pub fn summary(outline: &Outline) -> Vec<String> {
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
