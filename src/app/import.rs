//! Makes a problem from a contest package, a folder of cases or a Competitive Companion file.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};

use super::context::Context;
use super::created::Created;
use super::event::Event;
use crate::execution::Environment;
use crate::judging::{Programs, calibrate};
use crate::model::units;
use crate::problems::Problem;
use crate::problems::import::{self, Draft, Staged};

pub fn import(context: &Context, path: &Path, id: Option<String>) -> Result<Created> {
    let app = context.open(None)?;
    let mut draft = import::read(path, &|file| buildable(&app.environment, file))?;
    let id = id.map_or_else(|| default_id(path, &draft), Ok)?;
    let staged = Staged::write(&app.workspace, &id, &draft)?;
    let problem = staged.load()?;
    try_checker(&app.environment, &problem)
        .context("the output validator does not work here, so nothing was imported")?;
    if let Some(timing) = draft.timing {
        if !draft.submissions.is_empty() {
            let text = "The package states no time limit; timing its submissions.".to_owned();
            (context.listener)(Event::Note(text));
        }
        let derived = calibrate::time_limit(&app.environment, problem, timing, |index| {
            draft.submissions[index].is_timed
        })?;
        draft.limits.time = derived.as_ref().map(|derived| derived.limit);
        draft.limits.same_for_all_languages = derived.is_some();
        draft.notes.push(match derived {
            Some(derived) => format!(
                "The time limit was derived on this machine, where the slowest accepted submission takes {}.",
                units::duration(derived.slowest)
            ),
            None => {
                "No accepted submission passes here, so the time limit is the judge's default.".to_owned()
            }
        });
        staged.write_spec(&draft)?;
    }
    Created::commit(&app, &id, staged, draft)
}

fn buildable(environment: &Environment, file: &Path) -> Result<(), String> {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let language = environment
        .settings
        .language_of(file)
        .map_err(|_| format!("no language is set up for .{extension} files"))?;
    let toolchain = environment.builder.toolchain(language);
    toolchain.map(drop).map_err(|_| format!("there is no {} toolchain here", language.language.name()))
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

/// Builds the checker, and sees that it gives a verdict in its protocol.
fn try_checker(environment: &Environment, problem: &Problem) -> Result<()> {
    let Some(group) = problem.listed()?.into_iter().next().filter(|_| problem.checker.is_some()) else {
        return Ok(());
    };
    let example = group.cases[0].load()?;
    let answer = example.expected.context("the first case has no answer")?;
    Programs::build(environment, problem)?
        .compare(group.comparison.as_deref(), &example.input, &answer, &answer)
        .map(drop)
}
