//! What running some of a group's cases came to.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::execution::solver::Prints;
use crate::judging::jury::{Attempt, Fault, Jury};
use crate::model::compare::{Mismatch, Place, Rules, essence};
use crate::model::value::{Input, Value, weight};
use crate::model::verdict::Verdict;
use crate::problems::Comparison;
use crate::system::storage::Key;

/// A case that a solution did not pass.
#[derive(Clone)]
pub struct Miss {
    /// Its place in its group.
    pub index: u64,
    pub input: Input,
    pub expected: Value,
    pub actual: Option<Value>,
    pub fault: Fault,
    pub place: Place,
    /// Known once the case has run alone.
    pub prints: Option<Prints>,
    /// Its group's own, where it has one.
    pub comparison: Option<Arc<Comparison>>,
}

/// How a solution fared on one case, for comparing it with a mistake.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Mark {
    pub index: u64,
    /// None if it passed, or else a hash of what it did instead.
    pub wrong: Option<u32>,
    /// Whether that answer is too unusual for two different bugs to give it by chance.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_telling: bool,
}

#[derive(Default)]
pub struct Tally {
    pub passed: u64,
    pub ran: u64,
    /// The cases that turned out to have no valid input.
    pub dropped: u64,
    pub slowest: Duration,
    pub peak_memory: u64,
    pub first: Option<Miss>,
    /// The smallest miss with the verdict of the first.
    pub smallest: Option<Miss>,
    pub marks: Vec<Mark>,
    /// Whether a miss ended the group.
    pub ended: bool,
    /// Whether a time limit, or a file that does not load, makes further groups pointless.
    pub is_final: bool,
}

impl Miss {
    /// The miss, if `attempt` is one.
    pub fn of(
        jury: &Jury,
        index: u64,
        input: &Input,
        expected: &Value,
        attempt: Attempt,
    ) -> anyhow::Result<Option<Self>> {
        Self::by(jury, None, index, input, expected, attempt)
    }

    /// As [`Self::of`], for a group that may have its own comparison.
    pub fn by(
        jury: &Jury,
        comparison: Option<&Arc<Comparison>>,
        index: u64,
        input: &Input,
        expected: &Value,
        attempt: Attempt,
    ) -> anyhow::Result<Option<Self>> {
        let (actual, fault, place) = match attempt.result {
            Err(fault) => (None, *fault, Place::Whole),
            Ok(actual) => {
                let Err(Mismatch { message, place }) =
                    jury.judge_by(comparison.map(Arc::as_ref), input, expected, &actual)?
                else {
                    return Ok(None);
                };
                (
                    Some(actual),
                    Fault { verdict: Verdict::WrongAnswer, message, while_loading: false, was_idle: false },
                    place,
                )
            }
        };
        Ok(Some(Self {
            index,
            input: input.clone(),
            expected: expected.clone(),
            actual,
            fault,
            place,
            prints: None,
            comparison: comparison.cloned(),
        }))
    }

    pub fn verdict(&self) -> Verdict {
        self.fault.verdict
    }

    /// Orders inputs from short to long, and among equally long ones by the size of their numbers.
    pub fn size(&self) -> (usize, u64) {
        let magnitude = self.input.iter().filter_map(Value::as_int).map(i64::unsigned_abs).max();
        (weight(&self.input), magnitude.unwrap_or(0))
    }

    pub fn mark(&self, rules: &Rules) -> Mark {
        let rules = self.comparison.as_ref().map_or(rules, |own| &own.rules);
        let mut bytes = Vec::new();
        self.actual
            .iter()
            .for_each(|actual| crate::model::value::wire::write(&mut bytes, &essence(rules, actual)));
        Mark {
            index: self.index,
            wrong: Some(Key::new("answer").with(bytes).short()),
            is_telling: self.actual.as_ref().is_some_and(is_telling),
        }
    }
}

/// Whether a value holds a large number that is not round, as a bound or a modulus would be.
fn is_telling(value: &Value) -> bool {
    match value {
        Value::Int(number) => {
            let near = || number.unsigned_abs().saturating_sub(10)..=number.unsigned_abs() + 10;
            number.unsigned_abs() > 1_000_000
                && near().all(|near| near % 100_000 != 0 && !near.is_power_of_two())
        }
        Value::List(items) => items.iter().any(is_telling),
        _ => false,
    }
}

impl Tally {
    pub fn note(&mut self, miss: Miss) {
        if self.first.get_or_insert_with(|| miss.clone()).verdict() == miss.verdict()
            && self.smallest.as_ref().is_none_or(|smallest| miss.size() < smallest.size())
        {
            self.smallest = Some(miss);
        }
    }

    /// Adds the tally of the cases that come next.
    pub fn absorb(&mut self, later: Self) {
        self.passed += later.passed;
        self.ran += later.ran;
        self.dropped += later.dropped;
        self.slowest = self.slowest.max(later.slowest);
        self.peak_memory = self.peak_memory.max(later.peak_memory);
        later.first.into_iter().chain(later.smallest).for_each(|miss| self.note(miss));
        self.marks.extend(later.marks);
        self.ended = later.ended;
        self.is_final |= later.is_final;
    }
}
