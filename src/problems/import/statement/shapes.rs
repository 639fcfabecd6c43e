//! The wordings of `shapes.toml`, and the refusal of the shapes that the judge cannot represent.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use serde::Deserialize;

use super::examples::Written;
use super::phrases::{Phrase, parse};
use crate::model::value::Part;
use crate::problems::import::sketch::{Sketch, Slot};

pub static SHAPES: LazyLock<Shapes> = LazyLock::new(|| parse(include_str!("shapes.toml")));

const HIDDEN_ARGUMENT: &str =
    "a value that the examples give and the function is not passed, as behind a hidden API";

/// `shapes.toml` explains each entry.
#[derive(Deserialize)]
pub struct Shapes {
    refused: Vec<Refused>,
    pub node: Vec<NodeKind>,
    pub wording: Wording,
    pub restated: Vec<Restated>,
    pub respelled: Vec<Restated>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Refused {
    name: String,
    prose: Vec<Phrase>,
    unless: Option<Phrase>,
    #[serde(default)]
    unless_typed: bool,
}

#[derive(Deserialize)]
pub struct NodeKind {
    pub r#type: String,
    pub prose: Phrase,
}

#[derive(Deserialize)]
pub struct Wording {
    pub cycle: Phrase,
    pub cycle_from_zero: Phrase,
    pub copy: Phrase,
    pub copied_argument: Phrase,
    pub one_node: Phrase,
    pub answer_is_node: Phrase,
    pub prefix: Phrase,
    pub free_prefix: Phrase,
    pub round_trip: Phrase,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Restated {
    pub with: Phrase,
    pub says: Phrase,
    pub constraint: Option<String>,
}

pub fn refuse<T>(shape: &str) -> Result<T> {
    bail!(
        "it needs {shape}, which is not supported, so its verdicts would be false; to practise it, restate \
         it with plain values and pass --signature without --from"
    )
}

/// `prose` is in lower case. `is_typed` says whether all the types of the sketch were declared.
pub fn refuse_by_words(prose: &str, sketch: Option<&Sketch>, is_typed: bool) -> Result<()> {
    let written = |slot: &Slot| {
        Some(Part { name: String::new(), ty: slot.ty.clone()?, relation: slot.relation.clone() }.to_string())
    };
    let types = Vec::from_iter(sketch.into_iter().flat_map(Sketch::slots).filter_map(written)).join(", ");
    let matches = |shape: &&Refused| {
        let is_excused =
            shape.unless_typed && is_typed || shape.unless.as_ref().is_some_and(|it| it.is_match(&types));
        !is_excused && shape.prose.iter().all(|phrase| phrase.is_match(prose))
    };
    SHAPES.refused.iter().find(matches).map_or(Ok(()), |shape| refuse(&shape.name))
}

/// Refuses examples that give more than the `inputs` of a declared function.
pub fn refuse_hidden_values(inputs: &[&str], examples: &[Written]) -> Result<()> {
    let gives_more = |example: &Written| {
        let is_length = |name: &Option<String>| {
            name.as_deref().is_some_and(|name| pattern!(r"(?i)^([nm]|\w*(size|len))$").is_match(name))
        };
        let extra = example
            .arguments
            .iter()
            .filter(|(name, _)| !is_length(name) || inputs.contains(&name.as_deref().unwrap_or_default()));
        example.is_named() && extra.count() > inputs.len() && inputs.iter().all(|name| example.gives(name))
    };
    if !examples.is_empty() && examples.iter().all(gives_more) { refuse(HIDDEN_ARGUMENT) } else { Ok(()) }
}
