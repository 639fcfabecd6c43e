//! The JSON that the Competitive Companion extension sends, and that cph keeps as a `.prob` file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::Buildable;
use super::draft::{Checker, Draft};
use crate::model::units::MIB;
use crate::model::{Interface, Value};
use crate::problems::Example;
use crate::system::storage;

const CHECKER: &str = "checker/check.py";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Task {
    name: Option<String>,
    group: Option<String>,
    url: Option<String>,
    interactive: Option<bool>,
    /// In MiB.
    memory_limit: Option<f64>,
    /// In milliseconds.
    time_limit: Option<f64>,
    input: Option<Channel>,
    output: Option<Channel>,
    tests: Vec<Test>,
    custom_checker_path: Option<String>,
}

#[derive(Deserialize)]
struct Channel {
    r#type: String,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

pub fn read(path: &Path, buildable: Buildable) -> Result<Draft> {
    let shown = path.display();
    let task: Task = serde_json::from_str(&storage::read_text(path, 256 * MIB)?)
        .with_context(|| format!("{shown} is not a Competitive Companion or cph file"))?;
    if task.interactive == Some(true) {
        bail!("{shown} is an interactive problem, and those are not supported");
    }
    let mut draft = Draft::new(Interface::Stdio);
    let checker = task.custom_checker_path.as_deref().map(str::trim).filter(|named| !named.is_empty());
    match checker {
        Some(named) => add_checker(&mut draft, path, named, buildable),
        None => draft.notes.push(
            "Answers are compared token by token. If the statement allows an error or several answers, set [compare]."
                .to_owned(),
        ),
    }
    let remark = checker.map(|_| format!("\n{}", draft.notes.concat())).unwrap_or_default();
    for (test, number) in task.tests.into_iter().zip(1..) {
        // cph keeps a case whose answer the user has not typed yet. Its checkers never see one.
        let is_blank = test.input.trim().is_empty();
        if test.output.trim().is_empty() && (is_blank || draft.comparison.checker.is_none()) {
            draft.notes.push(format!("Skipped test {number}: it has no output."));
            continue;
        }
        let [input, output] =
            [test.input, test.output].map(|text| Value::Bytes(storage::plain_bytes(text.into())));
        draft.examples.push((Example { input: vec![input], expected: Some(output) }, None));
    }
    ensure!(
        !draft.examples.is_empty(),
        "{shown} has no test with an output; add one, or use `judge new`{remark}"
    );
    let is_standard = |channel: &Channel| channel.r#type.starts_with("std");
    if !task.input.iter().chain(&task.output).all(is_standard) {
        draft
            .notes
            .push("The site uses named files. Here a solution reads stdin and writes stdout.".to_owned());
    }
    let mut within = |limit: Option<f64>, most: f64, key: &str| {
        let limit = limit?;
        let is_usable = (1.0..=most).contains(&limit);
        if !is_usable {
            draft
                .notes
                .push(format!("`{key}` is {limit}, which cannot be meant, so the judge's default applies."));
        }
        is_usable.then_some(limit as u64)
    };
    draft.limits.time = within(task.time_limit, 3.6e6, "timeLimit").map(Duration::from_millis);
    draft.limits.memory = within(task.memory_limit, 1e6, "memoryLimit").map(|limit| limit * MIB);
    draft.title = task.name;
    let origin: Vec<_> = task.group.into_iter().chain(task.url).filter(|line| !line.is_empty()).collect();
    if !origin.is_empty() {
        draft.add_file("statement.md", origin.join("\n\n") + "\n");
    }
    Ok(draft)
}

/// cph's checker is a Python script, which the file `task` names.
fn add_checker(draft: &mut Draft, task: &Path, named: &str, buildable: Buildable) {
    let found = find_script(task, named).and_then(|script| buildable(&script).map(|()| script));
    let note = match found {
        Ok(script) => {
            let note = format!("Answers are judged by a copy of {}.", storage::shown(&script));
            let (file, original) = (CHECKER.to_owned(), Some(script));
            draft.comparison.checker = Some(Checker { file, protocol: "cph", data: Vec::new(), original });
            note
        }
        Err(reason) => format!(
            "The checker {named} (`customCheckerPath`) was not imported: {reason}. Answers are compared token by \
             token, so right ones can be rejected, until [compare] names it as `checker`, with protocol = \"cph\"."
        ),
    };
    draft.notes.push(note);
}

/// The path is usually absolute, and may be of another machine. cph keeps `task` in a folder beside the solution.
fn find_script(task: &Path, named: &str) -> Result<PathBuf, String> {
    if !named.ends_with(".py") {
        return Err("it is no .py file".to_owned());
    }
    let name = named.rsplit(['/', '\\']).next().unwrap_or(named);
    let task = std::path::absolute(task).map_err(|error| error.to_string())?;
    let near = |name| task.ancestors().skip(1).take(2).map(move |folder| folder.join(name));
    near(named).chain(near(name)).find(|path| path.is_file()).ok_or("there is no such file".to_owned())
}
