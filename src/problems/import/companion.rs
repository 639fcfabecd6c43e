//! The JSON that the Competitive Companion extension sends, and that cph keeps as a `.prob` file.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::draft::Draft;
use crate::model::units::MIB;
use crate::model::value::{Interface, Value};
use crate::problems::Example;
use crate::system::storage;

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

pub fn read(path: &Path) -> Result<Draft> {
    let shown = path.display();
    let task: Task = serde_json::from_str(&storage::read_text(path, 256 * MIB)?)
        .with_context(|| format!("{shown} is not a Competitive Companion or cph file"))?;
    if task.interactive == Some(true) {
        bail!("{shown} is an interactive problem, and those are not supported");
    }
    let mut draft = Draft::new(Interface::Stdio);
    for (test, number) in task.tests.into_iter().zip(1..) {
        // cph keeps a case whose answer the user has not typed yet.
        if test.output.trim().is_empty() {
            draft.notes.push(format!("Skipped test {number}: it has no output."));
            continue;
        }
        let [input, output] =
            [test.input, test.output].map(|text| Value::Bytes(storage::plain_bytes(text.into())));
        draft.examples.push((Example { input: vec![input], expected: Some(output) }, None));
    }
    ensure!(!draft.examples.is_empty(), "{shown} has no test with an output; add one, or use `judge new`");
    let is_standard = |channel: &Channel| channel.r#type.starts_with("std");
    if !task.input.iter().chain(&task.output).all(is_standard) {
        draft
            .notes
            .push("The site uses named files. Here a solution reads stdin and writes stdout.".to_owned());
    }
    let within = |limit: Option<f64>, most: f64| limit.filter(|limit| (1.0..=most).contains(limit));
    draft.limits.time = within(task.time_limit, 3.6e6).map(|limit| Duration::from_millis(limit as u64));
    draft.limits.memory = within(task.memory_limit, 1e6).map(|limit| limit as u64 * MIB);
    draft.title = task.name;
    let origin: Vec<_> = task.group.into_iter().chain(task.url).filter(|line| !line.is_empty()).collect();
    if !origin.is_empty() {
        draft.add_file("statement.md", origin.join("\n\n") + "\n");
    }
    draft.notes.push(
        "Answers are compared token by token. If the statement allows an error or several answers, set [compare]."
            .to_owned(),
    );
    Ok(draft)
}
