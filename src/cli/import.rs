//! `judge import`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::flags::Global;
use super::{Code, DONE};
use crate::cli::print::{Created, DIM, Page};
use crate::judging::calibrate;
use crate::judging::jury::Jury;
use crate::model::units;
use crate::problems::Problem;
use crate::problems::import::{self, Draft, Staged};
use crate::problems::session::Session;

#[derive(clap::Args)]
pub struct Arguments {
    /// A Kattis or ICPC package, a folder of .in and .out files, or a Competitive Companion or cph file
    path: PathBuf,
    /// The new problem's id [default: from the folder's name, or the file's title]
    #[arg(long)]
    id: Option<String>,
}

pub fn run(arguments: Arguments, global: &Global) -> Result<Code> {
    let session = global.session()?;
    let mut draft = import::read(&arguments.path, &|file| buildable(&session, file))?;
    let id = arguments.id.map_or_else(|| default_id(&arguments.path, &draft), Ok)?;
    let replaces_bundled = session.workspace.has(&id);
    let staged = Staged::write(&session.workspace, &id, &draft)?;
    let problem = staged.load()?;
    try_checker(&session, &problem)
        .context("the output validator does not work here, so nothing was imported")?;
    if let Some(timing) = draft.timing {
        if !global.json && !draft.submissions.is_empty() {
            Page::default().line(DIM, "The package states no time limit; timing its submissions.").eprint();
        }
        let derived =
            calibrate::time_limit(&session, problem, timing, |index| draft.submissions[index].is_timed)?;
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
    let folder = staged.commit()?;
    let problem = session.workspace.load(&id)?;
    Created { problem: &problem, folder: &folder, draft: &draft, replaces_bundled, listed_only: None }
        .print(global.json)?;
    Ok(DONE)
}

fn buildable(session: &Session, file: &Path) -> Result<(), String> {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let language = session
        .settings
        .language_of(file)
        .map_err(|_| format!("no language is set up for .{extension} files"))?;
    let toolchain = session.builder.toolchain(language);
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
fn try_checker(session: &Session, problem: &Problem) -> Result<()> {
    let Some(group) = problem.listed()?.into_iter().next().filter(|_| problem.checker.is_some()) else {
        return Ok(());
    };
    let example = group.cases[0].load()?;
    let answer = example.expected.context("the first case has no answer")?;
    let comparison = problem.comparison_in(&group.name).map(AsRef::as_ref);
    Jury::build(session, problem)?.judge_by(comparison, &example.input, &answer, &answer).map(drop)
}
