//! Makes structured inputs by editing valid ones: it shapes them, derives one argument from another, and grows them.
//!
//! A [`Recipe`] is a start and a list of edits. It makes the same kind of input under any cap on the sizes, so what a
//! search learns on small inputs can be tried on the largest. Validation has the last word on whatever it makes.

mod choices;
mod derive;
mod edit;
mod fit;
mod graphs;
mod grids;
mod numbers;
mod part;
mod resize;
mod sequences;
mod sketch;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use numbers::mentioned;

use super::Domain;
use super::generate::Random;
use crate::model::{Input, Value};
use choices::{Choices, GENES, Genes, random_genes};
use edit::{Edit, KINDS, Kind};
use sketch::Sketch;

/// A longer recipe loses its oldest edits, whose work has mostly been overwritten.
const MAX_EDITS: usize = 8;

#[derive(Clone)]
pub struct Recipe {
    start: Start,
    edits: Vec<Edit>,
}

#[derive(Clone)]
enum Start {
    /// An input that the domain draws from this seed.
    Drawn(u64),
    Given(Arc<Input>),
    /// The same, grown to the cap.
    Grown(Arc<Input>, Genes),
}

fn edit(random: &mut Random, kind: Kind) -> Edit {
    Edit { kind, genes: random_genes(random) }
}

impl Recipe {
    /// A drawn input with some structure laid over it.
    pub fn new(random: &mut Random) -> Self {
        use Kind::*;
        let odds = [
            (Resize, 30),
            (Shape, 90),
            (Shape, 35),
            (Transform, 15),
            (Derive, 50),
            (Numbers, 60),
            (Mention, 6),
            (Tweak, 20),
        ];
        let mut edits = Vec::new();
        for (kind, percent) in odds {
            if random.index(100) < percent {
                edits.push(edit(random, kind));
            }
        }
        Self { edits, start: Start::Drawn(random.bits()) }
    }

    /// A drawn input with one structure and extreme numbers, and nothing to blur them.
    pub fn shaped(random: &mut Random) -> Self {
        let edits = vec![edit(random, Kind::Shape), edit(random, Kind::Numbers)];
        Self { edits, start: Start::Drawn(random.bits()) }
    }

    /// This very input, as a start for edits.
    pub fn given(input: Arc<Input>) -> Self {
        Self { start: Start::Given(input), edits: Vec::new() }
    }

    /// This input, made as large as the cap allows.
    pub fn grown(input: Arc<Input>, random: &mut Random) -> Self {
        let edits = random.one_in(2).then(|| edit(random, Kind::Numbers));
        Self { start: Start::Grown(input, random_genes(random)), edits: Vec::from_iter(edits) }
    }

    /// The same with one more edit, or with one decision of an edit made anew.
    pub fn mutated(&self, random: &mut Random) -> Self {
        use Kind::*;
        let mut next = self.clone();
        match next.edits.len() {
            count @ 1.. if random.one_in(2) => {
                let genes = &mut next.edits[random.index(count)].genes;
                (0..3).for_each(|_| genes[random.index(GENES)] = random.bits() as u32);
                next
            }
            _ => {
                let kinds = [
                    Tweak, Tweak, Tweak, Tweak, Derive, Derive, Numbers, Transform, Transform, Resize, Shape,
                    Mention,
                ];
                let kind = random.choose(&kinds);
                next.with(edit(random, kind))
            }
        }
    }

    /// The same, with its plain numbers chosen anew.
    pub fn with_other_numbers(&self, random: &mut Random) -> Self {
        self.clone().with(edit(random, Kind::Numbers))
    }

    /// The same, with a mentioned number worked in.
    pub fn mentioning(self, random: &mut Random) -> Self {
        self.with(edit(random, Kind::Mention))
    }

    fn with(mut self, edit: Edit) -> Self {
        self.edits.push(edit);
        self.edits.drain(..self.edits.len().saturating_sub(MAX_EDITS));
        self
    }

    /// The input, if it is valid. No size in it is above `cap`, unless the constraints ask for more.
    pub fn build(&self, domain: &Domain, mentioned: &[i64], cap: u64) -> Option<Input> {
        let start = match &self.start {
            Start::Drawn(seed) => &domain.near_cap(cap, *seed)?,
            Start::Given(input) | Start::Grown(input, _) => &**input,
        };
        let mut sketch = Sketch::read(domain, mentioned, cap, start)?;
        match self.start {
            Start::Grown(_, genes) => sketch.grow(&mut Choices::new(genes))?,
            _ => sketch.fit(0)?,
        }
        self.edits.iter().try_for_each(|edit| edit.apply(&mut sketch))?;
        let (mut input, constraints) = (sketch.write()?, domain.constraints());
        if constraints.allows(&input) {
            return Some(input);
        }
        constraints.repair(&mut input, None);
        constraints.allows(&input).then_some(input)
    }

    /// The recipe as a value, for the cache.
    pub fn to_value(&self) -> Value {
        let bytes = |genes: &Genes| genes.iter().flat_map(|gene| gene.to_le_bytes()).collect::<Vec<_>>();
        let start = match &self.start {
            Start::Drawn(seed) => vec![Value::Int(*seed as i64)],
            Start::Given(input) => vec![Value::List(input.to_vec())],
            Start::Grown(input, genes) => vec![Value::List(input.to_vec()), Value::Bytes(bytes(genes))],
        };
        let edits =
            self.edits.iter().map(|edit| Value::Bytes([vec![edit.kind as u8], bytes(&edit.genes)].concat()));
        Value::List(std::iter::once(Value::List(start)).chain(edits).collect())
    }

    pub fn from_value(value: &Value) -> Option<Self> {
        let genes = |bytes: &[u8]| {
            Vec::from_iter(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes)).try_into().ok()
        };
        let (start, edits) = value.as_list()?.split_first()?;
        let start = match start.as_list()? {
            [Value::Int(seed)] => Start::Drawn(*seed as u64),
            [Value::List(input)] => Start::Given(input.clone().into()),
            [Value::List(input), Value::Bytes(bytes)] => Start::Grown(input.clone().into(), genes(bytes)?),
            _ => return None,
        };
        let edit = |value: &Value| {
            let (kind, bytes) = value.as_bytes()?.split_first()?;
            Some(Edit { kind: *KINDS.get(usize::from(*kind))?, genes: genes(bytes)? })
        };
        Some(Self { start, edits: edits.iter().map(edit).collect::<Option<_>>()? })
    }
}
