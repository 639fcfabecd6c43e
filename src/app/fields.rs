//! Cases as a form has them, with a text for each parameter: checked, listed, saved and deleted.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::cases::{AddedCase, answered};
use super::context::Context;
use crate::model::text::readable;
use crate::model::{Figure, Value};
use crate::problems::{Among, FieldError, GroupKind, Saved, Typed};

#[derive(Default, Serialize, Deserialize)]
pub struct Fields(BTreeMap<String, String>);

#[derive(Serialize, Deserialize)]
pub struct CaseForm {
    pub name: Option<String>,
    pub values: Fields,
    pub expected: Option<String>,
}

#[derive(Serialize)]
pub struct OpenCase {
    /// Its place among all the listed cases, from 1.
    pub number: usize,
    pub own: bool,
    #[serde(flatten)]
    pub form: CaseForm,
}

#[derive(Serialize)]
pub struct CheckedInput {
    pub errors: Vec<FieldError>,
    pub figures: Vec<Figure>,
}

impl Fields {
    pub fn typed(&self, expected: Option<String>) -> Typed {
        let assignments = self.0.iter().map(|(name, text)| format!("{name}={text}")).collect();
        Typed { assignments, input_file: None, expected }
    }
}

/// Runs no program, so that it can follow each key.
pub fn check_input(context: &Context, id: &str, Fields(values): &Fields) -> Result<CheckedInput> {
    let problem = context.open(None)?.workspace.load(id)?;
    let names = problem.interface.parameters().into_iter();
    let texts: Vec<_> = names.map(|name| values.get(name).map_or("", String::as_str)).collect();
    Ok(match problem.read_fields(&texts) {
        Ok(input) => CheckedInput { errors: Vec::new(), figures: problem.figures(&input) },
        Err(errors) => CheckedInput { errors, figures: Vec::new() },
    })
}

/// The user's own cases and the examples.
pub fn open_cases(context: &Context, id: &str) -> Result<Vec<OpenCase>> {
    let (problem, mut cases) = (context.open(None)?.workspace.load(id)?, Vec::new());
    for group in problem.listed()?.into_iter().filter(|group| group.kind.is_open()) {
        for case in group.cases {
            let example = case.load()?;
            let names = problem.interface.parameters().into_iter().map(str::to_owned);
            let values = Fields(names.zip(example.input.iter().map(text_of)).collect());
            let form = CaseForm { name: case.name, values, expected: example.expected.as_ref().map(text_of) };
            cases.push(OpenCase { number: cases.len() + 1, own: group.kind == GroupKind::Own, form });
        }
    }
    Ok(cases)
}

/// Adds a case to the user's own, or puts it in the place of the one that `was` there. Its answer may be unknown.
pub fn save_case(context: &Context, id: &str, form: &CaseForm, was: Option<&Fields>) -> Result<AddedCase> {
    let app = context.open(None)?;
    let (problem, name) = (app.workspace.load(id)?, form.name.as_deref().filter(|name| !name.is_empty()));
    let example = answered(&app, &problem, &form.values.typed(form.expected.clone()))?;
    let saved = match was.map(|was| was.typed(None).read(&problem)).transpose()? {
        Some(was) => Saved { added: true, place: problem.replace(&was.input, Some((name, &example)))? },
        None => problem.save(name, &example, Among::Own)?,
    };
    Ok(AddedCase::new(saved, &problem, example))
}

/// Gives the name of the file that held it.
pub fn delete_case(context: &Context, id: &str, values: &Fields) -> Result<String> {
    let problem = context.open(None)?.workspace.load(id)?;
    problem.replace(&values.typed(None).read(&problem)?.input, None)
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Bytes(text) => readable(text),
        _ => value.to_string(),
    }
}
