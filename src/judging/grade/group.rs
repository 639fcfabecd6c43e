//! A group of cases, and how each comes to have an input and an answer.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::Result;

use crate::inputs::generate::Domain;
use crate::judging::jury::{Generator, Jury, Order};
use crate::model::value::{self, Input, Value};
use crate::problems::{Case, ListedGroup, Problem};

/// A batch stops growing at about this many numbers and characters.
const BATCH_WEIGHT: usize = 200_000;
/// How often a random input that the validator rejects is drawn again.
const REDRAWS: u64 = 30;

pub struct Group {
    pub name: String,
    pub points: Option<f64>,
    pub supply: Supply,
}

pub enum Supply {
    Listed(Vec<Case>),
    Inputs(Vec<Input>),
    /// `is_whole`: these are all the inputs that the problem has.
    All {
        domain: Arc<Domain>,
        count: u64,
        is_whole: bool,
    },
    Drawn {
        domain: Arc<Domain>,
        draw: fn(&Domain, u64, u64) -> Option<Input>,
        seed: u64,
        count: u64,
    },
    Generator(Generated),
}

#[derive(Clone)]
pub struct Generated {
    pub generator: Arc<Generator>,
    pub seed: u64,
    pub count: u64,
    pub sizes: RangeInclusive<u64>,
    pub arguments: Vec<String>,
}

/// A case's place in its group, with its input where only a walk through the group can give that.
pub type Item = (u64, Option<Input>);

/// Cases that are ready to run.
#[derive(Default)]
pub struct Batch {
    pub indexes: Vec<u64>,
    pub inputs: Vec<Input>,
    pub expected: Vec<Value>,
    /// How many items gave no valid input.
    pub dropped: u64,
}

impl Batch {
    pub fn retain(&mut self, keep: impl Fn(&Input) -> bool) {
        let all = std::mem::take(self);
        self.dropped = all.dropped;
        for ((index, input), expected) in all.indexes.into_iter().zip(all.inputs).zip(all.expected) {
            if keep(&input) {
                self.indexes.push(index);
                self.inputs.push(input);
                self.expected.push(expected);
            } else {
                self.dropped += 1;
            }
        }
    }
}

impl From<ListedGroup> for Group {
    fn from(listed: ListedGroup) -> Self {
        Self { name: listed.name, points: listed.points, supply: Supply::Listed(listed.cases) }
    }
}

impl Generated {
    pub fn new(problem: &Problem, generator: Arc<Generator>, seed: u64, count: u64) -> Self {
        let sizes = Domain::new(&problem.constraints).map_or(1..=100, |domain| domain.sizes());
        Self { generator, seed, count, sizes, arguments: Vec::new() }
    }

    pub fn order(&self, index: u64) -> Order<'_> {
        // Small enough for C's `atoi`, and 1, 2, 3 for the first group.
        let seed = self.seed.wrapping_mul(1_000_003).wrapping_add(index + 1) & 0x7fff_ffff;
        // Sizes rise through each run of 50: mostly small, and the last at the limit.
        let steps = self.count.min(50);
        let share = if steps == 1 { 1.0 } else { (index % steps) as f64 / (steps - 1) as f64 };
        // A generator takes its size as an `int`.
        let [least, most] = [self.sizes.start(), self.sizes.end()].map(|&size| size.min(i32::MAX as u64));
        let squared = share * share;
        let gentle = (12.0 * share) as u64;
        let steep =
            ((most - least) as f64 * squared * squared * squared * squared * squared * squared) as u64;
        Order { seed, size: (least + gentle.max(steep)).min(most), arguments: &self.arguments }
    }
}

impl Group {
    pub fn new(name: &str, supply: Supply) -> Self {
        Self { name: name.to_owned(), points: None, supply }
    }

    pub fn count(&self) -> u64 {
        match &self.supply {
            Supply::Listed(cases) => cases.len() as u64,
            Supply::Inputs(inputs) => inputs.len() as u64,
            Supply::All { count, .. }
            | Supply::Drawn { count, .. }
            | Supply::Generator(Generated { count, .. }) => *count,
        }
    }

    pub fn is_listed(&self) -> bool {
        matches!(self.supply, Supply::Listed(_))
    }

    pub fn case(&self, index: u64) -> Option<&Case> {
        match &self.supply {
            Supply::Listed(cases) => cases.get(index as usize),
            _ => None,
        }
    }

    pub fn items(&self) -> Box<dyn Iterator<Item = Item> + Send + '_> {
        match &self.supply {
            Supply::All { domain, .. } => Box::new((0..).zip(domain.enumerate().map(Some))),
            _ => Box::new((0..self.count()).map(|index| (index, None))),
        }
    }

    /// Takes as many of `items` as make a batch. None once they are used up.
    pub fn batch(
        &self,
        jury: &Jury,
        items: &mut dyn Iterator<Item = Item>,
        remember: bool,
    ) -> Result<Option<Batch>> {
        let mut batch = Batch::default();
        let (mut weight, mut examples) = (0, Vec::new());
        while weight < BATCH_WEIGHT
            && let Some((index, walked)) = items.next()
        {
            let input = match &self.supply {
                Supply::Listed(cases) => {
                    let example = cases[index as usize].load()?;
                    weight += example.input.iter().chain(&example.expected).map(Value::weight).sum::<usize>();
                    examples.push(example);
                    batch.indexes.push(index);
                    continue;
                }
                Supply::Inputs(inputs) => Some(inputs[index as usize].clone()),
                Supply::All { .. } => walked,
                Supply::Drawn { domain, draw, seed, .. } => draw(domain, *seed, index),
                Supply::Generator(generated) => Some(generated.generator.generate(
                    jury.problem,
                    generated.order(index),
                    jury.cache(remember),
                )?),
            };
            batch.dropped += u64::from(input.is_none());
            if let Some(input) = input {
                weight += value::weight(&input);
                batch.indexes.push(index);
                batch.inputs.push(input);
            }
        }
        if batch.indexes.is_empty() {
            return Ok((batch.dropped > 0).then_some(batch));
        }
        if self.is_listed() {
            let cases: Vec<_> = batch.indexes.iter().filter_map(|&index| self.case(index)).collect();
            (batch.inputs, batch.expected) = jury.approve(&cases, examples)?;
        } else {
            if jury.has_validator() {
                self.keep_valid(jury, &mut batch, remember)?;
            }
            batch.expected = jury.answers(&batch.inputs, remember)?;
        }
        Ok(Some(batch))
    }

    fn keep_valid(&self, jury: &Jury, batch: &mut Batch, remember: bool) -> Result<()> {
        let objections = jury.objections(&batch.inputs, remember)?;
        let drawn = std::mem::take(&mut batch.indexes).into_iter().zip(std::mem::take(&mut batch.inputs));
        for ((index, input), objection) in drawn.zip(objections) {
            let valid = match (objection, &self.supply) {
                (None, _) => Some(input),
                (Some(reason), Supply::Generator(generated)) => {
                    return Err(generated.generator.invalid(generated.order(index), &reason));
                }
                (Some(_), _) => self.redraw(jury, index)?,
            };
            batch.dropped += u64::from(valid.is_none());
            batch.indexes.extend(valid.is_some().then_some(index));
            batch.inputs.extend(valid);
        }
        Ok(())
    }

    fn redraw(&self, jury: &Jury, index: u64) -> Result<Option<Input>> {
        let Supply::Drawn { domain, draw, seed, .. } = &self.supply else { return Ok(None) };
        let mut weight = 0;
        for input in (1..=REDRAWS).filter_map(|round| draw(domain, seed.wrapping_add(round << 32), index)) {
            if jury.objections(std::slice::from_ref(&input), false)?[0].is_none() {
                return Ok(Some(input));
            }
            weight += value::weight(&input);
            if weight > BATCH_WEIGHT {
                break;
            }
        }
        Ok(None)
    }
}
