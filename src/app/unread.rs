//! Settles what the judge could not read in a statement, with no editing of TOML.

use anyhow::{Context as _, Result, bail, ensure};
use serde::Serialize;

use super::context::{App, Context};
use super::reference::why_listed_only;
use super::widen::widen_guessed_results;
use crate::judging::programs::{checker_interface, validator_interface};
use crate::languages::commented;
use crate::practice::attempt;
use crate::problems::{Problem, SpecEdit};
use crate::system::storage;

/// What to do about a line.
pub enum Resolution<'a> {
    Constraints(&'a [String]),
    /// It rules out no input.
    Dismiss,
    /// Write a stub in this language, or else in the user's usual one.
    Validator(Option<&'a str>),
    Checker(Option<&'a str>),
}

/// A line that no constraint takes the place of is dismissed.
impl<'a> From<&'a [String]> for Resolution<'a> {
    fn from(constraints: &'a [String]) -> Self {
        if constraints.is_empty() { Self::Dismiss } else { Self::Constraints(constraints) }
    }
}

#[derive(Serialize)]
pub struct UnreadLines {
    pub problem: String,
    pub constraints: Vec<String>,
    pub unread: Vec<String>,
    /// The line that was just settled.
    pub settled: Option<String>,
    /// The stub that was written, for the user to fill in.
    pub file: Option<String>,
    /// Why no cases will be generated yet.
    pub listed_only: Option<String>,
    pub notes: Vec<String>,
}

/// `line` counts from 1. It may be left out where there is only one, and for constraints that settle none.
/// With no resolution, nothing changes.
pub fn unread(
    context: &Context,
    id: &str,
    line: Option<usize>,
    resolution: Option<Resolution>,
) -> Result<UnreadLines> {
    let app = context.open(None)?;
    let mut problem = app.workspace.load(id)?;
    let (mut settled, mut file, mut notes) = (None, None, Vec::new());
    if let Some(resolution) = resolution {
        app.secrecy.refuse(id, "a change to it")?;
        settled = chosen(&problem, line, &resolution)?;
        let mut edit = SpecEdit::new(&problem)?;
        settled.iter().for_each(|line| edit.remove_unread(line));
        match resolution {
            Resolution::Constraints(lines) => lines.iter().try_for_each(|line| edit.add_constraint(line))?,
            Resolution::Dismiss => {}
            Resolution::Validator(language) | Resolution::Checker(language) => {
                let is_checker = matches!(resolution, Resolution::Checker(_));
                file = Some(write_stub(&app, &problem, &mut edit, is_checker, language, settled.as_deref())?);
            }
        }
        problem = edit.save()?;
        notes.extend(widen_guessed_results(&app, id)?);
    }
    let listed_only =
        (file.is_none() && problem.unread.is_empty()).then(|| why_listed_only(&app, id)).flatten();
    let constraints = problem.constraints.lines().to_vec();
    Ok(UnreadLines {
        problem: problem.id,
        constraints,
        unread: problem.unread,
        settled,
        file,
        listed_only,
        notes,
    })
}

fn chosen(problem: &Problem, line: Option<usize>, resolution: &Resolution) -> Result<Option<String>> {
    let list = || format!("`judge unread {}` lists them", problem.id);
    match (line, &problem.unread[..], resolution) {
        (Some(line), unread, _) => {
            let found = line.checked_sub(1).and_then(|index| unread.get(index));
            found.cloned().map(Some).with_context(|| format!("there is no unread line {line}; {}", list()))
        }
        (None, _, Resolution::Constraints(_)) => Ok(None),
        (None, [], Resolution::Dismiss) => bail!("{} has no unread line to dismiss", problem.id),
        (None, [] | [_], _) => Ok(problem.unread.first().cloned()),
        (None, ..) => bail!("say which line, by its number; {}", list()),
    }
}

/// Until it is filled in the stub fails, which is an error of the problem and never a verdict.
fn write_stub(
    app: &App,
    problem: &Problem,
    edit: &mut SpecEdit,
    is_checker: bool,
    language: Option<&str>,
    line: Option<&str>,
) -> Result<String> {
    let (role, existing, interface) = match is_checker {
        true => ("checker", problem.checker.as_ref().map(|it| &it.file), checker_interface(problem)),
        false => ("validator", problem.validator.as_ref(), validator_interface(problem)),
    };
    let existing = existing.map(|file| file.source.name.as_str());
    ensure!(
        existing.is_none(),
        "{} has a {role}; add the rule to {}, then use --dismiss",
        problem.id,
        existing.unwrap_or_default()
    );
    let task = match (is_checker, interface.name().is_some()) {
        (false, true) => "Return true if the problem allows this input, and false if not.",
        (false, false) => {
            "Read the input from stdin. Exit with 0 if the problem allows it, and with 1 if not."
        }
        (true, true) => {
            "Return an empty string if `actual` is a right answer, and otherwise the reason.\n`expected` is one right answer."
        }
        (true, false) => {
            "The arguments name three files: the input, the output to judge, and one right output.\nExit with 0 if the output is right, and with 1 if not."
        }
    };
    let language = app.starter_language(language)?;
    let (extension, language) = (attempt::extension(language), language.language);
    let heading = [task.to_owned()].into_iter().chain(line.map(|line| format!("The statement says: {line}")));
    let heading = commented(language.line_comment, &heading.collect::<Vec<_>>().join("\n"));
    let name = edit.free_name(role, extension);
    let path = edit.folder.join(&name);
    storage::write_atomically(
        &path,
        format!("{heading}\n{}\n", language.starter(&interface)?.trim()).as_bytes(),
    )?;
    edit.set(if is_checker { &["compare", "checker"] } else { &["validator"] }, &name);
    if is_checker && interface.name().is_none() {
        edit.set(&["compare", "protocol"], "testlib");
    }
    Ok(storage::shown(&path))
}
