//! Makes a problem from a contest package, a folder of cases or a Competitive Companion file.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};

use super::context::Context;
use super::created::Created;
use super::event::Event;
use super::new::add_program;
use crate::execution::Environment;
use crate::judging::{Programs, calibrate};
use crate::model::Value;
use crate::problems::Problem;
use crate::problems::import::{self, Checker, Draft, Staged};

pub fn import(context: &Context, path: &Path, id: Option<String>) -> Result<Created> {
    let app = context.open(None)?;
    let mut draft = import::read(path, &|file| buildable(&app.environment, file))?;
    let id = id.map_or_else(|| default_id(path, &draft), Ok)?;
    if let Some(Checker { file, original: Some(original), .. }) = draft.comparison.checker.clone() {
        add_program(&app, &mut draft, &original, Path::new(&file))?;
    }
    let staged = Staged::write(&app.workspace, &id, &draft)?;
    let problem = staged.load()?;
    let doubt = try_checker(&app.environment, &problem).context(match problem.is_interactive {
        true => "the interactor does not work here, so nothing was imported",
        false => "the checker does not work here, so nothing was imported",
    })?;
    draft.notes.extend(doubt);
    if let Some(timing) = draft.timing {
        if !draft.submissions.is_empty() {
            let text = "The package states no time limit; timing its submissions.".to_owned();
            (context.listener)(Event::Note(text));
        }
        let bounds: Vec<_> = draft.submissions.iter().map(|submission| &submission.bounds).collect();
        let tell = |event| (context.listener)(timing_event(event));
        let derived = calibrate::time_limit(&app.environment, problem, timing, &bounds, &tell)?;
        (draft.limits.time, draft.limits.same_for_all_languages) = (derived.limit, derived.limit.is_some());
        draft.notes.extend(derived.notes);
        staged.write_spec(&draft)?;
    }
    Created::commit(&app, &id, staged, draft)
}

fn timing_event(event: calibrate::Event) -> Event {
    match event {
        calibrate::Event::Progress { file, done, total } => {
            Event::Busy(format!("{file}  {done}/{total} cases"))
        }
        calibrate::Event::Timed { file, number, count, outcome } => {
            Event::Note(format!("  {number}/{count}  {file} {outcome}"))
        }
    }
}

fn buildable(environment: &Environment, file: &Path) -> Result<(), String> {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let language = environment
        .settings
        .language_of(file)
        .map_err(|_| format!("no language is set up for .{extension} files"))?;
    let toolchain = environment.builder.toolchain(language);
    toolchain.map(drop).map_err(|_| format!("there is no {} toolchain here", language.language.name))
}

fn default_id(path: &Path, draft: &Draft) -> Result<String> {
    let path = path.canonicalize()?;
    // A folder of cases is named after the problem's folder around it.
    let is_telling = |name: &&str| !["test", "tests", "data", "cases", "samples", "testcases"].contains(name);
    let name = match path.is_dir() {
        true => path.iter().rev().filter_map(|name| name.to_str()).find(is_telling),
        false => draft.title.as_deref().or_else(|| path.file_stem()?.to_str()),
    };
    let id = import::id_from(name.unwrap_or_default());
    ensure!(!id.is_empty(), "cannot make an id out of {}; pass --id", path.display());
    Ok(id)
}

/// Builds the checker, and sees that it gives a verdict in its protocol. Gives a note if that verdict is suspect.
fn try_checker(environment: &Environment, problem: &Problem) -> Result<Option<String>> {
    let has_program = problem.checker.is_some() || problem.interactor.is_some();
    let Some(group) = problem.listed()?.into_iter().next().filter(|_| has_program) else { return Ok(None) };
    let (example, programs) = (group.cases[0].load()?, Programs::build(environment, problem)?);
    let Some(answer) = example.expected.filter(|_| problem.interactor.is_none()) else { return Ok(None) };
    let compared = programs.compare(group.comparison.as_deref(), &example.input, &answer, &answer)?;
    let is_blank = Value::as_bytes(&answer).is_some_and(|text| text.trim_ascii().is_empty());
    Ok(compared.err().filter(|_| !is_blank).map(|mismatch| {
        let said = mismatch.message.lines().last().unwrap_or_default();
        format!("The checker rejects the answer of the first case, so it may not work here ({said}).")
    }))
}
