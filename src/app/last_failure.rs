//! The input on which each problem last failed, which `judge debug` takes.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::event::Event;
use super::report::Report;
use super::submission::Resolved;
use crate::judging::Failure;
use crate::model::units::MIB;
use crate::model::weight;
use crate::problems::Case;
use crate::system::storage;

/// The most that a problem's last failure takes in the data folder.
const MOST_BYTES: usize = 2 * MIB as usize;
/// The name of a remembered case that an assessment would not show.
const HIDDEN: &str = "hidden";

pub fn remember(resolved: &Resolved, report: &Report) {
    let Some(explained) = report.failure.as_ref().filter(|_| !resolved.problem.is_unnamed()) else { return };
    // A verdict does not wait on a full disk, but an older input must not pass for the last.
    if write(resolved, &explained.failure).is_err() {
        _ = fs::remove_file(path(resolved));
    }
}

/// One that no longer fits the problem counts as none, as does a hidden one from before the running mock.
pub fn recall(resolved @ Resolved { app, problem, .. }: &Resolved) -> Option<Case> {
    let path = path(resolved);
    if path.metadata().is_ok_and(|file| file.len() == 0) {
        let note = "The last failing input was too large to keep, or not text. `--save` keeps one as a case.";
        (app.context.listener)(Event::Note(note.to_owned()));
        return None;
    }
    let is_secret = |case: &Case| case.name.as_deref() == Some(HIDDEN) && app.secrecy.covers(&problem.id);
    problem.listed_at(&path).ok()?.into_iter().flat_map(|group| group.cases).find(|case| !is_secret(case))
}

/// An input that cannot be stored leaves an empty file.
fn write(resolved @ Resolved { app, work, problem, .. }: &Resolved, failure: &Failure) -> Result<()> {
    let entry = || {
        let mut example = resolved.as_case(failure).ok()?;
        // The reference is asked again, since it may have been corrected by then.
        example.expected.take_if(|_| problem.has_answers() && !work.has_other_reference());
        problem.case_entry((!failure.group.kind.is_open()).then_some(HIDDEN), &example).ok()
    };
    let text = (weight(&failure.input.values) <= MOST_BYTES).then(entry).flatten();
    let text = text.filter(|text| text.len() <= MOST_BYTES).unwrap_or_default();
    storage::create_folder(&app.home.data.join("failures"))?;
    storage::write_atomically(&path(resolved), text.as_bytes())
}

fn path(Resolved { app, problem, .. }: &Resolved) -> PathBuf {
    app.home.data.join("failures").join(format!("{}.toml", problem.id))
}
