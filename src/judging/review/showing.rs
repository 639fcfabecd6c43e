//! `run`: grades listed cases, and keeps those that are worth showing though they passed.

use anyhow::{Result, bail};

use crate::execution::solver::Prints;
use crate::judging::grade::{Grader, Grading, Group};
use crate::model::value::{Input, Value};

/// How many passed cases are looked at for their prints.
const MOST_SHOWN: usize = 10;

pub struct Shown {
    pub input: Input,
    /// None where nothing says what the answer should be.
    pub expected: Option<Value>,
    pub actual: Value,
    pub prints: Prints,
}

pub fn run(grader: &Grader, groups: &[Group], is_typed: bool, shown: &mut Vec<Shown>) -> Result<Grading> {
    let Grader { jury, runner, .. } = *grader;
    let cases = || groups.iter().flat_map(|group| (0..).map_while(|index| group.case(index)));
    if let Some(example) = cases().next().filter(|_| is_typed).map(|case| case.load()).transpose()?
        && example.expected.is_none()
        && jury.reference.is_none()
    {
        let (attempt, prints) = runner.alone(&example.input)?;
        match attempt.result {
            Ok(actual) => shown.push(Shown { input: example.input, expected: None, actual, prints }),
            Err(fault) => bail!("{}: {}", fault.verdict, fault.message),
        }
        bail!("there is no reference to judge this answer by; pass --expected VALUE");
    }

    let grading = grader.grade(groups)?;
    if grading.failure.is_none() && (is_typed || runner.has_printed()) {
        for case in cases().take(MOST_SHOWN) {
            let (mut inputs, mut expected) = jury.approve(&[case], vec![case.load()?])?;
            let (attempt, prints) = runner.alone(&inputs[0])?;
            if let Some(actual) = attempt.result.ok().filter(|_| is_typed || prints.total > 0) {
                shown.push(Shown { input: inputs.remove(0), expected: expected.pop(), actual, prints });
            }
        }
    }
    Ok(grading)
}
