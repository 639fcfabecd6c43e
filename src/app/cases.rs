//! Adds to a problem's listed cases, and lists them.

use anyhow::{Result, ensure};
use serde::Serialize;

use super::context::{App, Context};
use crate::judging::Programs;
use crate::model::{NamedInput, Value};
use crate::problems::{Among, Case, Example, ListedGroup, Problem, Saved, Typed};

#[derive(Serialize)]
pub struct AddedCase {
    #[serde(flatten)]
    pub saved: Saved,
    pub problem: String,
    pub input: NamedInput,
    pub expected: Option<Value>,
}

#[derive(Serialize)]
pub struct ListedCase {
    /// Its place among all the listed cases, from 1.
    pub number: usize,
    pub group: String,
    pub name: Option<String>,
    pub place: Option<String>,
    pub input: NamedInput,
    pub expected: Option<Value>,
}

/// Checks an input, answers it with the reference, and saves it.
pub fn add_case(context: &Context, id: &str, typed: &Typed, name: Option<&str>) -> Result<AddedCase> {
    let app = context.open(None)?;
    let problem = app.workspace.load(id)?;
    let example = answered(&app, &problem, typed)?;
    ensure!(example.expected.is_some(), "{id} has no reference to give the answer; pass --expected VALUE");
    Ok(AddedCase::new(problem.save(name, &example, Among::All)?, &problem, example))
}

pub(super) fn answered(app: &App, problem: &Problem, typed: &Typed) -> Result<Example> {
    let case = Case::typed(typed.read(problem)?);
    let (mut inputs, mut answers) = Programs::build(&app.environment, problem)?.approve(&[&case])?;
    Ok(Example { input: inputs.remove(0), expected: answers.remove(0) })
}

impl AddedCase {
    pub(super) fn new(saved: Saved, problem: &Problem, Example { input, expected }: Example) -> Self {
        Self { saved, problem: problem.id.clone(), input: problem.interface.named(input), expected }
    }
}

/// The cases of each group, none of which is empty. They are read one by one, since they can add up to gigabytes.
pub fn list_cases(
    context: &Context,
    id: &str,
) -> Result<Vec<impl ExactSizeIterator<Item = Result<ListedCase>> + use<>>> {
    let app = context.open(None)?;
    let problem = app.workspace.load(id)?;
    problem.stray_cases(None).iter().for_each(|warning| app.warn(warning));
    let mut next = 1;
    let cases_of = |ListedGroup { name: group, cases, .. }| {
        let (interface, first) = (problem.interface.clone(), next);
        next += cases.len();
        cases.into_iter().zip(first..next).map(move |(case, number)| {
            let Example { input, expected } = case.load()?;
            Ok(ListedCase {
                number,
                group: group.clone(),
                place: case.place(),
                name: case.name,
                input: interface.named(input),
                expected,
            })
        })
    };
    Ok(app.secrecy.visible_groups(&problem)?.into_iter().map(cases_of).collect())
}
