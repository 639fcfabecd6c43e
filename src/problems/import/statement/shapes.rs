//! Refuses the problems whose arguments or answers the judge cannot represent, since their verdicts would be false.

use anyhow::{Result, bail};

use super::code::Listing;
use super::examples::Written;
use super::infer::arranged;
use super::phrases::PHRASES;
use crate::model::value::same_name;
use crate::model::{Type, Value};
use crate::problems::import::sketch::{Sketch, Slot};

const IN_PLACE_PREFIX: &str = "a length together with the start of an array that is changed in place";
const NODE_OF_ANOTHER: &str = "an argument or an answer that is one node of a tree or a list";
const HIDDEN_ARGUMENT: &str =
    "a value that the examples give and the function is not passed, as behind a hidden API";

/// `prose` is in lower case. `declared` is the signature, unless it was inferred.
pub fn refuse_unsupported(
    prose: &str,
    declared: Option<&Sketch>,
    code: &[Listing],
    examples: &[Written],
) -> Result<()> {
    let mut names: Vec<_> =
        examples.iter().flat_map(|it| &it.arguments).flat_map(|(name, _)| name.as_deref()).collect();
    let members = declared.iter().flat_map(|sketch| &sketch.members);
    // A solution may have helpers of any name, but a starter's own class is what is asked for.
    let firsts = code.iter().filter_map(|listing| listing.sketches.iter().find(|it| it.is_class()));
    let listed =
        firsts.filter(|sketch| sketch.members[0].name != "Solution").flat_map(|sketch| &sketch.members);
    names.extend(members.chain(listed).map(|member| member.name.as_str()));
    names.extend(declared.iter().flat_map(|sketch| sketch.slots()).map(|slot| slot.written.as_str()));
    let names = names.join(" ");
    let is_typed = declared.is_some_and(|sketch| sketch.slots().all(|slot| slot.ty.is_some()));
    let by_words = PHRASES.shape.iter().find(|shape| {
        !(shape.unless_typed && is_typed)
            && shape.prose.iter().all(|phrase| phrase.is_match(prose))
            && shape.names.iter().all(|phrase| phrase.is_match(&names))
    });
    let shape = by_words.map(|shape| shape.name.as_str()).or_else(|| by_examples(prose, declared, examples));
    match shape {
        Some(shape) => bail!(
            "it needs {shape}, which is not supported, so its verdicts would be false; to practise it, restate \
             it with plain values and pass --signature without --from"
        ),
        None => Ok(()),
    }
}

fn by_examples(prose: &str, declared: Option<&Sketch>, examples: &[Written]) -> Option<&'static str> {
    let shows_array = |example: &Written| pattern!(r"^(,|and|with)? *\w+ = \[").is_match(&example.rest);
    let is_counted = |example: &Written| {
        matches!(example.answer, Some(Value::Int(_)) | None)
            && example.arguments.iter().any(|(_, it)| it.as_list().is_some())
    };
    let returns_length =
        !examples.is_empty() && examples.iter().all(is_counted) && PHRASES.answer.prefix.is_match(prose);
    if returns_length || examples.iter().any(shows_array) {
        return Some(IN_PLACE_PREFIX);
    }
    let function = &declared.filter(|sketch| !sketch.is_class())?.members[0];
    let parameters: Vec<_> = function.parameters.iter().map(|slot| slot.name.as_str()).collect();
    let is_one_node = |slot: &Slot, value: &Value| {
        matches!(slot.ty, Some(Type::TreeNode | Type::ListNode)) && value.as_int().is_some()
    };
    let names_node = |example: &Written| {
        let values = arranged(example, &parameters).unwrap_or_default();
        function.parameters.iter().zip(values).any(|(slot, value)| is_one_node(slot, value))
            || example.answer.as_ref().is_some_and(|answer| is_one_node(&function.result, answer))
    };
    let gives_more = |example: &Written| {
        let gives = |wanted: &&str| {
            example.arguments.iter().flat_map(|(name, _)| name).any(|name| same_name(name, wanted))
        };
        let is_length = |name: &Option<String>| {
            name.as_deref().is_some_and(|name| pattern!(r"(?i)^([nm]|\w*(size|len))$").is_match(name))
        };
        let extra = example.arguments.iter().filter(|(name, _)| {
            !is_length(name) || parameters.contains(&name.as_deref().unwrap_or_default())
        });
        example.is_named() && extra.count() > parameters.len() && parameters.iter().all(gives)
    };
    if examples.iter().any(names_node) {
        Some(NODE_OF_ANOTHER)
    } else {
        (!examples.is_empty() && examples.iter().all(gives_more)).then_some(HIDDEN_ARGUMENT)
    }
}
