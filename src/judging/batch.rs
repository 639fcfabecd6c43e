//! Makes some of a group's cases ready to run: each gets a valid input, and its answer.

use std::vec;

use anyhow::{Result, bail};

use super::group::{Cases, Group, Item};
use super::memo;
use super::programs::Programs;
use crate::model::{Input, Value, value};
use crate::problems::GroupKind;

/// A batch stops growing at about this many numbers and characters.
const BATCH_WEIGHT: usize = 200_000;
/// How often a random input that the validator rejects is drawn again.
const REDRAWS: u64 = 30;

/// Cases that are ready to run.
#[derive(Default)]
pub struct Batch {
    pub indexes: Vec<u64>,
    pub inputs: Vec<Input>,
    /// None where nothing can say, so that only crashes and limits count.
    pub expected: Vec<Option<Value>>,
    /// How many items gave no valid input.
    pub dropped: u64,
    /// Of the inputs, as they were drawn.
    pub weight: usize,
}

impl Batch {
    fn into_values(self) -> Vec<Value> {
        vec![
            Value::Int(self.dropped as i64),
            Value::Int(self.weight as i64),
            Value::List(self.indexes.into_iter().map(|index| Value::Int(index as i64)).collect()),
            Value::List(self.inputs.into_iter().map(Value::List).collect()),
            Value::List(self.expected.into_iter().map(|it| Value::List(Vec::from_iter(it))).collect()),
        ]
    }

    fn from_values(values: Vec<Value>) -> Result<Self> {
        use Value::{Int, List};
        let Ok([Int(dropped), Int(weight), List(indexes), List(inputs), List(expected)]) =
            <[_; 5]>::try_from(values)
        else {
            bail!("a cached case is damaged; run `judge clean`");
        };
        Ok(Self {
            indexes: indexes.iter().filter_map(Value::as_int).map(|index| index as u64).collect(),
            inputs: memo::items_of_each(inputs),
            expected: memo::items_of_each(expected).into_iter().map(|mut it| it.pop()).collect(),
            dropped: dropped as u64,
            weight: weight as usize,
        })
    }

    pub fn retain(&mut self, keep: impl Fn(&Input) -> bool) {
        let all = std::mem::take(self);
        (self.dropped, self.weight) = (all.dropped, all.weight);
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

impl Group {
    /// Takes as many of `items` as make a batch. None once they are used up.
    pub fn batch(
        &self,
        programs: &Programs,
        items: &mut dyn Iterator<Item = Item>,
        use_cache: bool,
    ) -> Result<Option<Batch>> {
        let mut batch = Batch::default();
        let (mut weight, mut examples) = (0, Vec::new());
        while weight < BATCH_WEIGHT
            && let Some((index, walked)) = items.next()
        {
            let input = match &self.cases {
                Cases::Listed(cases) => {
                    let example = cases[index as usize].load()?;
                    weight += example.input.iter().chain(&example.expected).map(Value::weight).sum::<usize>();
                    examples.push(example);
                    batch.indexes.push(index);
                    continue;
                }
                Cases::Inputs(inputs) => Some(inputs[index as usize].clone()),
                Cases::Searched(..) => {
                    let (input, answer) = self.found()[index as usize].case()?;
                    batch.expected.push(answer);
                    Some(input)
                }
                Cases::All { .. } => walked,
                Cases::Drawn { domain, draw, seed, .. } => draw.input(domain, *seed, index),
                Cases::Generator(generated) => Some(generated.generator.generate(
                    programs.problem,
                    generated.arguments_for(index),
                    programs.cache(use_cache),
                )?),
            };
            batch.dropped += u64::from(input.is_none());
            if let Some(input) = input {
                let is_drawn = !matches!(self.cases, Cases::Generator(_));
                let input = if is_drawn { programs.problem.input_of(input) } else { input };
                weight += value::weight(&input);
                batch.indexes.push(index);
                batch.inputs.push(input);
            }
        }
        if batch.indexes.is_empty() {
            return Ok((batch.dropped > 0).then_some(batch));
        }
        batch.weight = weight;
        // A search has asked the validator and the reference already, but in a shared process and without a second opinion.
        let is_doubted = programs.authority().is_some_and(|it| it.runner.is_isolated)
            || programs.reference.is_some() && programs.brute.is_some();
        if self.info.is_searched && !is_doubted {
            return Ok(Some(batch));
        }
        if self.is_listed() {
            let cases: Vec<_> = batch.indexes.iter().filter_map(|&index| self.case(index)).collect();
            (batch.inputs, batch.expected) = programs.approve_loaded(&cases, examples)?;
            // The user may try an input, or keep a crash, without knowing the answer.
            let needs_answers = !matches!(self.info.kind, GroupKind::Own | GroupKind::Typed);
            if let Some(at) = batch.expected.iter().position(Option::is_none).filter(|_| needs_answers) {
                let message =
                    "this case has no expected answer, and there is no reference to give one; add either";
                return Err(cases[at].input_error(message));
            }
        } else {
            if programs.filters_inputs() {
                self.keep_valid(programs, &mut batch, use_cache)?;
            }
            batch.expected = programs.expected(&batch.inputs, use_cache)?;
        }
        batch.inputs = self.info.posed(programs, batch.inputs, &batch.expected);
        Ok(Some(batch))
    }

    /// The same with the cache, which has drawn cases whole: to read one takes far less time than to draw it.
    pub fn cached_batch(
        &self,
        programs: &Programs,
        items: &mut vec::IntoIter<Item>,
    ) -> Result<Option<Batch>> {
        let (Cases::Drawn { domain, draw, seed, .. }, left @ 1..) = (&self.cases, items.len()) else {
            return self.batch(programs, items, true);
        };
        let indexes = Vec::from_iter(items.as_slice().iter().map(|(index, _)| index));
        let key = programs.key().with(memo::key_of(domain).name());
        let key = key.with(format!("{:?}", (&self.info.name, draw, seed, indexes)));
        let make = || Ok(self.batch(programs, items, true)?.unwrap_or_default().into_values());
        let batch = Batch::from_values(memo::values(&programs.environment.builder.cache, key, make)?)?;
        let taken = batch.indexes.len() + batch.dropped as usize;
        items.take(taken - (left - items.len())).for_each(drop);
        Ok(Some(batch))
    }

    fn keep_valid(&self, programs: &Programs, batch: &mut Batch, use_cache: bool) -> Result<()> {
        let objections = programs.objections(&batch.inputs, use_cache)?;
        let drawn = std::mem::take(&mut batch.indexes).into_iter().zip(std::mem::take(&mut batch.inputs));
        for ((index, input), objection) in drawn.zip(objections) {
            let valid = match (objection, &self.cases) {
                (None, _) => Some(input),
                (Some(reason), Cases::Generator(generated)) => {
                    return Err(generated.generator.invalid(generated.arguments_for(index), &reason));
                }
                (Some(_), _) => self.redraw(programs, index)?,
            };
            batch.dropped += u64::from(valid.is_none());
            batch.indexes.extend(valid.is_some().then_some(index));
            batch.inputs.extend(valid);
        }
        Ok(())
    }

    fn redraw(&self, programs: &Programs, index: u64) -> Result<Option<Input>> {
        let Cases::Drawn { domain, draw, seed, .. } = &self.cases else { return Ok(None) };
        let mut weight = 0;
        for input in
            (1..=REDRAWS).filter_map(|round| draw.input(domain, seed.wrapping_add(round << 32), index))
        {
            let input = programs.problem.input_of(input);
            if programs.is_valid(&input)? {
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
