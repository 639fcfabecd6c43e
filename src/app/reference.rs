//! Gives a problem its reference, or a brute force.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use serde::Serialize;

use super::context::{App, Context};
use super::event::Event;
use super::widen::widen_guessed_results;
use crate::execution::read_source;
use crate::judging::{Programs, Suite};
use crate::problems::{Brute, ProgramFile, SpecEdit};
use crate::system::storage;

#[derive(Serialize)]
pub struct Attached {
    pub problem: String,
    /// Its copy in the problem's folder.
    pub file: String,
    pub brute: bool,
    /// How many listed cases it passed.
    pub cases: usize,
    /// Why no cases will be generated all the same.
    pub listed_only: Option<String>,
    pub notes: Vec<String>,
}

/// A file that fails a listed case is refused, and nothing changes.
pub fn attach_reference(context: &Context, id: &str, path: &Path, is_brute: bool) -> Result<Attached> {
    let app = context.open(None)?;
    app.secrecy.refuse(id, "`judge reference`")?;
    let problem = app.workspace.load(id)?;
    let mut edit = SpecEdit::new(&problem)?;
    (context.listener)(Event::Busy("trying it on the listed cases".to_owned()));
    let refused = || format!("{} was refused, and nothing was changed", path.display());
    let cases = try_on_listed(&app, id, read_source(path)?.into(), is_brute).with_context(refused)?;

    let key = if is_brute { "brute" } else { "reference" };
    let name = match path.canonicalize()?.strip_prefix(edit.folder.canonicalize()?) {
        Ok(inside) => inside.to_string_lossy().into_owned(),
        Err(_) => {
            let name = edit.free_name(key, &path.extension().unwrap_or_default().to_string_lossy());
            copy_in(&app, path, &edit.folder, &name).with_context(refused)?;
            name
        }
    };
    edit.set(&[key], &name);
    if is_brute {
        // That spoke of another file.
        edit.remove("brute_where");
    }
    let file = storage::shown(&edit.folder.join(name));
    edit.save()?;
    Ok(Attached {
        problem: id.to_owned(),
        file,
        brute: is_brute,
        cases,
        notes: Vec::from_iter(widen_guessed_results(&app, id)?),
        listed_only: why_listed_only(&app, id),
    })
}

/// What keeps `submit` from generating cases, or from judging at all.
pub(super) fn why_listed_only(app: &App, id: &str) -> Option<String> {
    let ask = || {
        let problem = app.workspace.load(id)?;
        let (programs, listed) = (Programs::build(&app.environment, &problem)?, problem.listed()?);
        programs.approve(&Vec::from_iter(listed.iter().flat_map(|group| &group.cases)))?;
        anyhow::Ok(Suite::full(&programs, listed, 0)?.listed_only)
    };
    ask().unwrap_or_else(|error| Some(format!("{error:#}")))
}

/// The headers and modules beside a file that it uses, each with its path from there.
pub(super) fn local_files(app: &App, path: &Path) -> Result<Vec<(PathBuf, PathBuf)>> {
    let (source, language) = (read_source(path)?, app.environment.settings.language_of(path)?);
    let folder = std::path::absolute(path)?.parent().map(Path::canonicalize).transpose()?.unwrap_or_default();
    let files = language
        .language
        .local_files(&source, &language.overrides)
        .into_iter()
        .flat_map(|it| it.canonicalize());
    Ok(files.filter_map(|file| Some((file.strip_prefix(&folder).ok()?.to_owned(), file.clone()))).collect())
}

/// How many cases with a written answer it passes. A brute force may be too slow for some.
fn try_on_listed(app: &App, id: &str, file: ProgramFile, is_brute: bool) -> Result<usize> {
    let mut problem = app.workspace.load(id)?;
    (problem.reference, problem.brute) =
        if is_brute { (None, Some(Brute { file, within: None })) } else { (Some(file), None) };
    let (programs, mut passed, mut tried) = (Programs::build(&app.environment, &problem)?, 0, 0);
    for group in problem.listed()? {
        for case in &group.cases {
            let mut example = case.load()?;
            let Some(expected) = example.expected.or_else(|| programs.blank_answer()) else { continue };
            example.input = programs.posed(group.comparison.as_deref(), example.input, Some(&expected));
            tried += 1;
            let Some(answer) = programs.expected_alone(&example.input)? else { continue };
            if let Err(mismatch) =
                programs.compare(group.comparison.as_deref(), &example.input, &expected, &answer)?
            {
                let (input, expected, answer) =
                    (problem.interface.brief(&example.input), expected.brief(), answer.brief());
                bail!(case.expected_error(
                    format!("on {input} it gives {answer}, not {expected} {}", mismatch.message).trim()
                ));
            }
            passed += 1;
        }
    }
    ensure!(passed > 0 || tried == 0, "it gives no answer of the right type in time, on any listed case");
    Ok(passed)
}

fn copy_in(app: &App, path: &Path, folder: &Path, name: &str) -> Result<()> {
    let mut copies = Vec::new();
    for (inner, original) in local_files(app, path)?.into_iter().chain([(name.into(), path.into())]) {
        let (copy, contents) = (folder.join(inner), std::fs::read(original)?);
        let is_free = std::fs::read(&copy).ok().is_none_or(|there| there == contents);
        ensure!(
            is_free,
            "it needs its own {}, which the problem has already; rename one",
            storage::shown(&copy)
        );
        copies.push((copy, contents));
    }
    for (copy, contents) in copies {
        storage::create_folder(copy.parent().unwrap_or(folder))?;
        storage::write_atomically(&copy, &contents)?;
    }
    Ok(())
}
