//! Widens a result that was taken for an `int`, once the reference's answers show that it needs a `long`.

use anyhow::Result;
use toml_edit::DocumentMut;

use crate::model::{Input, Interface, Signature, Type, Value};
use crate::problems::Workspace;
use crate::system::storage;

/// The comment in a spec that lets a later command widen its results.
pub const GUESSED_RESULT: &str =
    "# An `int` result is a guess. It becomes a `long` if the reference needs that.";

/// `interface` with `long` for `int` in the results of the members that `is_chosen` by name.
pub fn with_long_results(interface: &Interface, is_chosen: impl Fn(&str) -> bool) -> Interface {
    fn widened(ty: &Type) -> Type {
        match ty {
            Type::Int => Type::Long,
            Type::Array(item) => Type::array(widened(item)),
            other => other.clone(),
        }
    }
    let mut interface = interface.clone();
    let members: &mut [Signature] = match &mut interface {
        Interface::Function(function) => std::slice::from_mut(function),
        Interface::Class(class) => &mut class.methods,
        Interface::Stdio => &mut [],
    };
    for member in members.iter_mut().filter(|member| member.convention.is_none() && is_chosen(&member.name)) {
        member.returns = widened(&member.returns);
    }
    interface
}

/// The members whose part of `answer` is beyond 32 bits.
pub fn members_beyond_int(interface: &Interface, input: &Input, answer: &Value) -> Vec<String> {
    fn is_wide(value: &Value) -> bool {
        match value {
            Value::Int(number) => i32::try_from(*number).is_err(),
            other => other.as_list().is_some_and(|items| items.iter().any(is_wide)),
        }
    }
    match interface {
        Interface::Function(function) if is_wide(answer) => vec![function.name.clone()],
        Interface::Class(_) => {
            let calls =
                input[0].as_list().unwrap_or_default().iter().zip(answer.as_list().unwrap_or_default());
            calls
                .filter(|(_, result)| is_wide(result))
                .filter_map(|(name, _)| name.as_str())
                .map(str::to_owned)
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Writes `interface` into the problem's `problem.toml`, and leaves the rest of that file as it is.
pub fn save_interface(workspace: &Workspace, id: &str, interface: &Interface) -> Result<()> {
    let mut spec: DocumentMut = workspace.load(id)?.spec.text.parse()?;
    match interface {
        Interface::Function(function) => spec["signature"] = toml_edit::value(function.to_string()),
        Interface::Class(class) => {
            if let Some(methods) = spec.get_mut("methods").and_then(|methods| methods.as_array_mut()) {
                for (index, method) in class.methods.iter().enumerate().take(methods.len()) {
                    methods.replace(index, method.to_string());
                }
            }
        }
        Interface::Stdio => {}
    }
    storage::write_atomically(&workspace.problem_folder(id).join("problem.toml"), spec.to_string().as_bytes())
}
