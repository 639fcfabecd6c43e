//! A case that a solution did not pass.

use std::time::Duration;

use anyhow::Result;
use serde::{Serialize, Serializer};

use super::group::GroupInfo;
use super::programs::Programs;
use crate::execution::{Fault, Prints, Run, Runner, cores};
use crate::model::compare::{Mismatch, Mode, Place};
use crate::model::{Dialogue, Input, NamedInput, Value, Verdict, units, weight};

#[derive(Clone, Serialize)]
pub struct Failure {
    #[serde(serialize_with = "name_of")]
    pub group: GroupInfo,
    /// Its place in its group.
    #[serde(skip)]
    pub index: u64,
    /// The listed case's name and place, if it is one.
    pub case: Option<String>,
    pub input: NamedInput,
    /// None for a crash or a limit on an input whose answer is not known.
    pub expected: Option<Value>,
    /// The file that gave it, unless it is written in the case or the problem is a bundled one.
    pub expected_by: Option<String>,
    pub actual: Option<Value>,
    #[serde(skip)]
    pub fault: Box<Fault>,
    pub place: Place,
    /// Whether white space counted in the comparison.
    pub space_counts: bool,
    /// Known once the case has run alone.
    #[serde(flatten, serialize_with = "prints_or_null")]
    pub prints: Option<Box<Prints>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dialogue: Option<Box<Dialogue>>,
    /// Whether smaller inputs were searched.
    pub is_smallest: bool,
    /// Whether the same input passes on some runs.
    pub varies: bool,
    /// How long the reference takes on an input that was too slow.
    #[serde(rename = "reference_time_ms", serialize_with = "units::in_ms")]
    pub reference_time: Option<Duration>,
}

impl Failure {
    /// The failure, if `run` is one.
    pub(super) fn of(
        programs: &Programs,
        place: (&GroupInfo, u64),
        input: &Input,
        expected: &Option<Value>,
        run: Run,
    ) -> Result<Option<Self>> {
        Ok(Self::with_credit(programs, place, input, expected, run)?.1)
    }

    /// The same, with the share of the case's points that `run` earns. A checker may give a part either way.
    pub(super) fn with_credit(
        programs: &Programs,
        (group, index): (&GroupInfo, u64),
        input: &Input,
        expected: &Option<Value>,
        run: Run,
    ) -> Result<(f64, Option<Self>)> {
        let (actual, fault, place, credit) = match (run.result, expected) {
            (Err(fault), _) => (None, fault, Place::Whole, run.credit.unwrap_or(0.0)),
            (Ok(_), None) => return Ok((run.credit.unwrap_or(1.0), None)),
            (Ok(actual), Some(expected)) => {
                match programs.compare(group.comparison.as_deref(), input, expected, &actual)? {
                    Ok(credit) => return Ok((credit * run.credit.unwrap_or(1.0), None)),
                    Err(Mismatch { message, place, credit }) => {
                        (Some(actual), Fault::new(Verdict::WrongAnswer, message), place, credit)
                    }
                }
            }
        };
        let failure = Self {
            group: group.clone(),
            index,
            case: None,
            input: programs.problem.judged.named(input.clone()),
            expected: expected.clone(),
            expected_by: None,
            actual,
            fault,
            place,
            space_counts: group.rules(programs.problem).mode != Mode::Tokens,
            prints: run.prints,
            dialogue: run.dialogue,
            is_smallest: false,
            varies: false,
            reference_time: None,
        };
        Ok((credit, Some(failure)))
    }

    /// Whether the expected answer that it rests on, if any, stands in a fresh process.
    pub(super) fn stands(&self, programs: &Programs) -> Result<bool> {
        let expected = self.expected.as_ref().filter(|_| self.actual.is_some());
        expected.map_or(Ok(true), |expected| programs.reference_confirms(&self.input.values, expected))
    }

    /// Whether a fresh process of `runner` gives a right answer to this input.
    pub fn is_passed_by(&self, programs: &Programs, runner: &Runner) -> Result<bool> {
        let (input, place) = (&self.input.values, (&self.group, self.index));
        let run = cores::shared(|| runner.run_alone(input))?;
        Ok(Self::of(programs, place, input, &self.expected, run)?.is_none())
    }

    pub fn verdict(&self) -> Verdict {
        self.fault.verdict
    }

    pub(super) fn size(&self) -> (usize, u64) {
        size_of(&self.input.values)
    }

    /// The input and both answers, in one or two plain lines.
    pub fn summary(&self) -> String {
        let what = format!("{} in `{}` on {}", self.verdict(), self.group.name, self.input.brief());
        Vec::from_iter([what].into_iter().chain(self.answers())).join("\n")
    }

    /// The same, with the fault's message.
    pub fn describe(&self) -> String {
        format!("{}\n{}", self.summary(), self.fault.message).trim_end().to_owned()
    }

    /// What there is to say beside the fault's own message.
    pub fn notes(&self) -> Vec<String> {
        const HEAVY_PRINTING: u64 = 256 * units::KIB;
        const VARIES: &str =
            "the result varies between runs of this input: look for uninitialised memory or randomness";
        const ENDLESS: &str = "so small an input points to a loop that never ends, not to a slow method";
        let printed = self.prints.as_ref().map_or(0, |prints| prints.total);
        let is_slowed = self.verdict() == Verdict::TimeLimit && printed >= HEAVY_PRINTING;
        let slowed =
            || format!("it printed {} in that time; remove the prints and try again", units::size(printed));
        let notes = [(self.varies, VARIES), (self.looks_endless(), ENDLESS)]
            .map(|(holds, note)| holds.then(|| note.to_owned()));
        notes.into_iter().chain([is_slowed.then(slowed)]).flatten().collect()
    }

    /// Whether it ran out of time on an input so small that no method, however slow, would.
    pub fn looks_endless(&self) -> bool {
        /// Trying every subset of this many items, or counting up to this number in any way, takes no time.
        const FEW: usize = 20;
        /// An item may be a loop's bound too, but seldom an exponent.
        const SMALL_ITEM: u64 = 1000;
        fn is_small(value: &Value, most: u64) -> bool {
            match value {
                Value::Int(number) => number.unsigned_abs() <= most,
                Value::List(items) => items.iter().all(|item| is_small(item, SMALL_ITEM)),
                // The first number of a program's input is usually a size.
                Value::Bytes(text) => {
                    let text = String::from_utf8_lossy(text);
                    let mut numbers =
                        text.split_whitespace().filter_map(|word| word.parse().ok()).map(Value::Int);
                    numbers.next().is_none_or(|size| is_small(&size, most))
                        && numbers.all(|it| is_small(&it, SMALL_ITEM))
                }
                _ => true,
            }
        }
        let is_few =
            |value: &Value| value.weight() <= if matches!(value, Value::Bytes(_)) { 2 * FEW } else { FEW };
        let is_spinning =
            self.verdict() == Verdict::TimeLimit && !self.fault.was_idle && !self.fault.while_loading;
        is_spinning && self.input.values.iter().all(|value| is_few(value) && is_small(value, FEW as u64))
    }

    /// Why it failed, with the notes.
    pub fn message(&self) -> String {
        let own =
            Some(self.fault.message.clone()).filter(|message| !message.is_empty()).or_else(|| self.answers());
        own.into_iter().chain(self.notes()).collect::<Vec<_>>().join("\n")
    }

    fn answers(&self) -> Option<String> {
        let written = |answer| {
            self.input.worded(answer).unwrap_or_else(|| match answer {
                Value::Other(_) => answer.to_string(),
                _ => answer.brief(),
            })
        };
        Some(format!("expected {}, got {}", written(self.expected.as_ref()?), written(self.actual.as_ref()?)))
    }
}

/// Orders inputs from short to long, and among equally long ones by the size of their numbers.
pub(super) fn size_of(input: &Input) -> (usize, u64) {
    (weight(input), input.iter().filter_map(Value::as_int).map(i64::unsigned_abs).max().unwrap_or(0))
}

fn prints_or_null<S: Serializer>(prints: &Option<Box<Prints>>, out: S) -> Result<S::Ok, S::Error> {
    match prints {
        Some(prints) => prints.serialize(out),
        None => out.collect_map([("prints", ())]),
    }
}

fn name_of<S: Serializer>(group: &GroupInfo, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&group.name)
}
