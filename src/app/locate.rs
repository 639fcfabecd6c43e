//! Finds the file that the user means by a problem's id, or by nothing at all.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context as _, Result};

use super::context::{App, Context};
use super::event::Event;
use super::submission::Submission;
use crate::model::text::quoted;
use crate::practice::attempt;
use crate::practice::last::LastFile;
use crate::system::Home;
use crate::system::storage::shown;

/// Takes `target` as a path if there is one such, else as an id; with none, takes the file last worked on. `flags` say
/// how to take the file.
pub fn locate(context: &Context, target: Option<&Path>, flags: &Submission) -> Result<Submission> {
    let named = |path: &Path| Submission { file: path.to_owned(), ..flags.clone() };
    let submission = match target {
        Some(path) if path.symlink_metadata().is_ok() => named(path),
        _ => {
            let app = context.open(None)?;
            let id = target.and_then(Path::to_str).filter(|id| app.workspace.has(id));
            match (target, id.or(flags.problem.as_deref())) {
                // Reading it will say that there is no such file.
                (Some(path), _) if id.is_none() => named(path),
                (_, Some(id)) => submission_of(context, attempt_at(&app, id, flags)?, flags),
                (_, None) => submission_of(context, last_worked_on(&app, flags)?, flags),
            }
        }
    };
    if submission.file.is_file() {
        let Submission { file, problem, language, function, stdio, mut channels, .. } = submission.clone();
        channels.interactor = channels.interactor.map(std::path::absolute).transpose()?;
        let last =
            LastFile { file: std::path::absolute(file)?, problem, language, function, stdio, channels };
        Home::find().inspect(|home| last.write(home)).ok();
    }
    Ok(submission)
}

/// Flags that the user gives now win over those that the file was last taken with.
fn submission_of(context: &Context, found: LastFile, flags: &Submission) -> Submission {
    let file = shown(&found.file);
    (context.listener)(Event::Note(format!("Taking {file}")));
    Submission {
        file: file.into(),
        problem: flags.problem.clone().or(found.problem),
        language: flags.language.clone().or(found.language),
        function: flags.function.clone().or(found.function.filter(|_| !flags.stdio)),
        channels: if flags.channels.is_empty() { found.channels } else { flags.channels.clone() },
        stdio: flags.stdio || found.stdio && flags.function.is_none(),
        ..flags.clone()
    }
}

/// The running mock's file for the problem, else its newest attempt, else the file last submitted to it.
fn attempt_at(app: &App, id: &str, flags: &Submission) -> Result<LastFile> {
    app.workspace.require(id)?;
    let mut files = mock_files(app);
    if !app.secrecy.covers(id) {
        files.extend(own_attempts(app, id));
    }
    files.retain(|it| it.problem.as_deref() == Some(id));
    let submitted = || {
        let own =
            app.submits(|_, at, it| (it.problem == id && !app.secrecy.hides_submit(id, at)).then_some(it));
        let mut files = own
            .into_iter()
            .rev()
            .map(|it| LastFile { language: Some(it.language), ..of_problem(id, it.file.into()) });
        files.find(|it| it.file.is_file() && is_in_language(app, it, flags))
    };
    newest(app, files, None, flags).or_else(submitted).with_context(|| {
        let language =
            flags.language.as_ref().map(|name| format!(" --lang {}", quoted(name))).unwrap_or_default();
        format!("you have no attempt at {id} yet; begin one with `judge start {}{language}`", quoted(id))
    })
}

/// Of the attempts and the file last named, the one that was saved or named last.
fn last_worked_on(app: &App, flags: &Submission) -> Result<LastFile> {
    let folders = fs::read_dir(app.workspace.root.join("solutions")).into_iter().flatten().flatten();
    let ids =
        folders.filter_map(|entry| entry.file_name().into_string().ok()).filter(|id| app.workspace.has(id));
    let files = ids.flat_map(|id| own_attempts(app, &id)).chain(mock_files(app)).collect();
    newest(app, files, LastFile::read(&app.home), flags)
        .context("you have not worked on a file yet; name one, or begin with `judge next`")
}

fn newest(
    app: &App,
    files: Vec<LastFile>,
    named: Option<(SystemTime, LastFile)>,
    flags: &Submission,
) -> Option<LastFile> {
    let touched = |(named_at, it): (SystemTime, LastFile)| {
        let saved_at = attempt::saved_at(&it.file)?;
        is_in_language(app, &it, flags).then_some((saved_at.max(named_at), it))
    };
    // The named file goes last, so that it wins a tie with itself as an attempt, and keeps its flags.
    let all = files.into_iter().map(|it| (SystemTime::UNIX_EPOCH, it)).chain(named);
    all.filter_map(touched).max_by_key(|(at, _)| *at).map(|(_, it)| it)
}

/// Any file is, where no language was asked for.
fn is_in_language(app: &App, it: &LastFile, flags: &Submission) -> bool {
    let asked = flags.language.as_ref().and_then(|name| app.environment.settings.language(name).ok());
    asked.is_none_or(|asked| {
        asked.language.owns(&it.file)
            || it.language.as_ref().is_some_and(|name| asked.language.is_called(name))
    })
}

fn own_attempts(app: &App, id: &str) -> Vec<LastFile> {
    attempts_in(app, id, &attempt::folder(&app.workspace, id))
}

/// Those of the latest mock. The user may carry on with them after its end.
fn mock_files(app: &App) -> Vec<LastFile> {
    let Ok(Some(mock)) = app.secrecy.latest_mock() else { return Vec::new() };
    let ids =
        mock.tasks.iter().map(|task| &task.problem).filter(|id| mock.task_of(&app.workspace, id).is_some());
    ids.flat_map(|id| attempts_in(app, id, &mock.folder.join(id))).collect()
}

fn attempts_in(app: &App, id: &str, folder: &Path) -> Vec<LastFile> {
    attempt::attempts_in(folder, &app.environment.settings)
        .into_iter()
        .map(|file| of_problem(id, file))
        .collect()
}

fn of_problem(id: &str, file: PathBuf) -> LastFile {
    LastFile { file, problem: Some(id.to_owned()), ..LastFile::default() }
}
