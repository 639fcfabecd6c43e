//! Holds the written examples to the signature, and keeps those that fit it exactly.

use anyhow::{Context, Result, ensure};

use super::examples::{Examples, Written};
use super::infer::arranged;
use super::shapes::refuse;
use crate::inputs::Constraints;
use crate::model::value::{Class, Interface, Signature, Type, Value, same_name};
use crate::problems::Example;
use crate::problems::import::draft::Draft;

pub fn add_examples(draft: &mut Draft, examples: &Examples) {
    if let Interface::Function(function) = &draft.interface {
        draft.comparison.argument = changed_argument(function, &examples.written);
    }
    for number in 1..=examples.count {
        let written = examples.written.iter().find(|written| written.number == number);
        let admitted = written.context("its input is not in the usual notation").and_then(|written| {
            let example = match &draft.interface {
                Interface::Function(function) => {
                    call(function, draft.comparison.argument.as_deref(), written)?
                }
                Interface::Class(class) => calls(class, written)?,
                Interface::Stdio => anyhow::bail!("it is not a sample of stdin"),
            };
            Ok((example, written))
        });
        match admitted {
            Ok((example, written)) => draft.examples.push((example, written.explanation.clone())),
            Err(error) => draft.notes.push(format!("Example {number} was left out: {error}.")),
        }
    }
}

/// Refuses a problem whose examples cannot be built as its nodes are related, since it is then another shape.
pub fn refuse_unbuildable(interface: &Interface, examples: &[Written]) -> Result<()> {
    let (Interface::Function(function), Ok(implied)) = (interface, Constraints::parse(interface, &[])) else {
        return Ok(());
    };
    let inputs = examples.iter().filter_map(|it| arranged(it, &interface.parameters()));
    let mut inputs = inputs.filter_map(|values| function.admit(values.into_iter().cloned().collect()).ok());
    match inputs.find_map(|input| implied.validate(&input).err()) {
        Some(breach) => refuse(&format!("nodes that `{function}` does not describe ({breach})")),
        None => Ok(()),
    }
}

/// The argument that a function without a result changes: the one that the outputs look like.
fn changed_argument(function: &Signature, examples: &[Written]) -> Option<String> {
    let names: Vec<_> = function.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
    let length = |value: &Value| value.as_list().map(<[_]>::len);
    let keeps_length = |index: usize| {
        examples.iter().all(|example| {
            arranged(example, &names)
                .is_none_or(|values| length(values[index]) == example.answer.as_ref().and_then(length))
        })
    };
    let can_change = |index: &usize| function.can_change(*index);
    let index = (0..names.len()).filter(can_change).min_by_key(|&index| !keeps_length(index))?;
    (function.returns == Type::Void).then(|| names[index].to_owned())
}

fn call(function: &Signature, changed: Option<&str>, written: &Written) -> Result<Example> {
    let names: Vec<_> = function.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
    let values = arranged(written, &names).with_context(|| {
        format!("it gives {} values, and `{}` takes {}", written.arguments.len(), function.name, names.len())
    })?;
    let admitted = function.parameters.iter().zip(values).map(|(parameter, value)| {
        exactly(&parameter.ty, value).map_err(|error| anyhow::anyhow!("{}: {error}", parameter.name))
    });
    let input: Vec<_> = admitted.collect::<Result<_>>()?;
    let changed = function.parameters.iter().find(|parameter| Some(parameter.name.as_str()) == changed);
    let ty = changed.map_or(&function.returns, |parameter| &parameter.ty);
    let expected = match &written.answer {
        _ if changed.is_none() && function.convention.is_some() => function
            .admit_answer(&input, Value::Str(written.output.clone()))
            .map_err(|error| anyhow::anyhow!("its output: {error}"))?,
        Some(answer) => {
            // A remark may follow the value; in `1 2` and `10^9`, more of it does.
            let stands_alone = pattern!(r"^$|^(\(|//|or |[A-Z][a-z]+ )").is_match(&written.rest);
            ensure!(stands_alone, "its output is more than one value");
            exactly(ty, answer).map_err(|error| anyhow::anyhow!("its output: {error}"))?
        }
        None => {
            let is_bare_text = matches!(ty, Type::String | Type::Char) && !written.rest.contains(['"', '[']);
            ensure!(is_bare_text && !written.rest.is_empty(), "its output is not in the usual notation");
            ty.admit(Value::Str(written.rest.clone()))?
        }
    };
    Ok(Example { input, expected: Some(expected) })
}

/// A case file may hold any value in quotes; in a statement, quotes mean a string.
fn exactly(ty: &Type, value: &Value) -> Result<Value> {
    ensure!(
        value.as_str().is_none() || matches!(ty, Type::String | Type::Char),
        "expected {ty}, got a string"
    );
    Ok(ty.admit(value.clone())?)
}

fn calls(class: &Class, written: &Written) -> Result<Example> {
    let calls = written.calls().context("it is not a list of calls with a list of their arguments")?;
    let spelled = |called: &str| {
        let member = class.members().find(|member| same_name(&member.name, called));
        Value::Str(class.member(called).or(member).map_or(called, |member| &member.name).to_owned())
    };
    let names = calls.iter().map(|(name, _)| spelled(name)).collect();
    let arguments = calls.iter().map(|(_, given)| Value::List(given.to_vec())).collect();
    let input = class.admit(Value::List(names), Value::List(arguments))?;
    let expected = written.answer.clone().map(|results| class.admit_results(&input, results)).transpose()?;
    Ok(Example { input, expected })
}
