//! A case that a search found. It stays in bytes until it runs, since a large input takes far more room as values.

use std::sync::Arc;

use anyhow::{Context, Result};

use crate::inputs::mutate::Recipe;
use crate::model::value::packed::{read, write, write_list};
use crate::model::value::wire::Reader;
use crate::model::{Input, Value};

/// The searches, in the order in which they run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Small inputs, with each kind of answer equally often.
    Varied,
    /// The same at a middling size.
    Structured,
    /// The most telling of those, at the largest size.
    Extreme,
    /// Those on which this solution seems slow, at the largest size.
    Slowest,
}

#[derive(Clone)]
pub struct Found(Arc<Vec<u8>>);

impl Stage {
    pub const ALL: [Self; 4] = [Self::Varied, Self::Structured, Self::Extreme, Self::Slowest];

    pub fn name(self) -> &'static str {
        ["varied", "structured", "extreme", "slowest"][self as usize]
    }
}

impl Found {
    pub fn new(input: &Input, answer: &Option<Value>, recipe: Option<&Recipe>) -> Self {
        let mut bytes = Vec::new();
        write(&mut bytes, &recipe.map_or(Value::Null, Recipe::to_value));
        write_list(&mut bytes, answer.as_slice());
        write_list(&mut bytes, input);
        Self(Arc::new(bytes))
    }

    pub fn recipe(&self) -> Option<Recipe> {
        Recipe::from_value(&read(&mut Reader::new(&self.0)).ok()?)
    }

    /// Its input, and its answer if anything could give one.
    pub fn case(&self) -> Result<(Input, Option<Value>)> {
        let mut reader = Reader::new(&self.0);
        let case = match [read(&mut reader)?, read(&mut reader)?, read(&mut reader)?] {
            [_, Value::List(mut answer), Value::List(input)] => Some((input, answer.pop())),
            _ => None,
        };
        case.context("a cached case is damaged; run `judge clean`")
    }

    pub fn pack(cases: &[Self]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for case in cases {
            bytes.extend((case.0.len() as u32).to_le_bytes());
            bytes.extend_from_slice(&case.0);
        }
        bytes
    }

    pub fn unpack(bytes: &[u8]) -> Vec<Self> {
        let mut reader = Reader::new(bytes);
        std::iter::from_fn(|| Some(Self(reader.counted_bytes().ok()?.to_vec().into()))).collect()
    }
}
