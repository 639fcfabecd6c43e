//! The ways to meet a failure again: a command, and a saved case.

use anyhow::{Context, Result};

use super::report::{Mode, Report};
use super::submission::Resolved;
use crate::judging::Failure;
use crate::model::text::quoted;
use crate::model::{Interface, Value};
use crate::problems::{Among, Example, Saved, Workspace};
use crate::system::{Key, storage};

/// An input longer than this goes into a file rather than onto the command line.
const LONGEST_INLINE: usize = 300;

pub fn command(resolved: &Resolved, failure: &Failure) -> Result<String> {
    let Resolved { app, submission, work, problem, .. } = resolved;
    let file = submission.file.to_string_lossy();
    let file = if file.starts_with('-') { format!("./{file}") } else { file.into_owned() };
    let mut words = vec!["judge".to_owned(), "run".to_owned(), file];
    let (found, channels) = (Workspace::find(None, Some(&submission.file))?, &submission.channels);
    let root = app.context.root.as_ref().filter(|_| found.root != app.workspace.root);
    for (flag, value) in [
        ("-p", submission.problem.clone()),
        ("--lang", submission.language.clone()),
        ("--function", submission.function.clone()),
        ("--interactor", channels.interactor.as_ref().map(|path| path.display().to_string())),
        ("--protocol", channels.protocol.map(|protocol| protocol.name().to_owned())),
        ("--input-file", channels.input_file.clone()),
        ("--output-file", channels.output_file.clone()),
        ("--time-limit", submission.time_limit.map(|time| format!("{}ms", time.as_millis()))),
        ("--memory-limit", submission.memory_limit.map(|bytes| format!("{}KiB", bytes.div_ceil(1024)))),
        ("--root", root.map(|root| root.display().to_string())),
    ] {
        words.extend(value.into_iter().flat_map(|value| [flag.to_owned(), value]));
    }
    words.extend(submission.stdio.then(|| "--stdio".to_owned()));
    words.extend(submission.debug.then(|| "--debug".to_owned()));
    words.extend(app.context.no_sandbox.then(|| "--no-sandbox".to_owned()));

    let example = resolved.as_case(failure)?;
    let names = problem.interface.parameters();
    let mut inline: Vec<_> =
        names.iter().zip(&example.input).map(|(name, value)| format!("{name}={value}")).collect();
    if !problem.has_answers() || work.has_other_reference() {
        inline.extend(example.expected.as_ref().map(|expected| format!("--expected={expected}")));
    }
    let fits = inline.iter().map(String::len).sum::<usize>() <= LONGEST_INLINE;
    if problem.interface != Interface::Stdio
        && fits
        && inline.iter().flat_map(|word| word.chars()).all(|c| (' '..='~').contains(&c))
    {
        words.extend(inline);
    } else {
        words.extend(["--cases".to_owned(), write_case(resolved, &example)?]);
    }
    Ok(words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" "))
}

/// If the submission asks for it, adds the failing or the typed input to the user's cases. It does so even
/// if the problem lists it too: there it runs first.
pub fn save(resolved: &Resolved, report: &Report) -> Result<Option<Saved>> {
    let example = match (&report.failure, report.shown.first()) {
        _ if !resolved.submission.save => return Ok(None),
        (Some(explained), _) => resolved.as_case(&explained.failure)?,
        (None, Some(shown)) if report.subject.mode == Mode::OneInput => {
            Example { input: shown.input.values.to_vec(), expected: shown.expected.clone() }
        }
        _ => return Ok(None),
    };
    resolved.problem.save(None, &example, Among::Own).map(Some).context("cannot save the case")
}

fn write_case(Resolved { app, problem, .. }: &Resolved, example: &Example) -> Result<String> {
    let bytes = |value: &Value| value.as_bytes().unwrap_or_default().to_vec();
    let files = match problem.interface {
        Interface::Stdio => {
            let answer = example.expected.as_ref().map(|expected| ("case.ans", bytes(expected)));
            std::iter::once(("case.in", bytes(&example.input[0]))).chain(answer).collect()
        }
        _ => vec![("case.toml", problem.case_entry(None, example)?.into_bytes())],
    };
    let key = files.iter().fold(Key::new("failure"), |key, (_, contents)| key.with(contents));
    let write = |folder: &std::path::Path| {
        files.iter().try_for_each(|(name, contents)| storage::write_atomically(&folder.join(name), contents))
    };
    let (held, ()) = app.environment.builder.cache.entry(key, |()| true, write)?;
    Ok(storage::shown(&held.folder.join(files[0].0)))
}
