//! An attempt as an editor sees it: opened, saved and begun again.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use serde::{Deserialize, Serialize};

use super::context::{App, Context};
use super::prepare::prepare_later;
use super::start::{Heading, record_start, starter};
use super::submission::Submission;
use crate::languages::Configured;
use crate::practice::attempt::{self, Written};
use crate::system::storage::shown;

/// Names an attempt without naming a path.
#[derive(Deserialize)]
pub struct AttemptId {
    pub id: String,
    /// None for the one that was saved last.
    pub language: Option<String>,
    /// The number of the mock whose file it is.
    pub mock: Option<u32>,
}

#[derive(Serialize)]
pub struct Attempt {
    pub file: String,
    pub language: &'static str,
    pub text: String,
    /// None while there is no file, and then the text is a starter.
    pub version: Option<String>,
    /// Where the text that the file had has gone.
    pub kept: Option<String>,
}

struct Place<'a> {
    file: PathBuf,
    language: &'a Configured,
}

/// Writes nothing, so that a look at a problem does not begin it.
pub fn open_attempt(context: &Context, name: &AttemptId) -> Result<Attempt> {
    let app = context.open(None)?;
    let place = name.place(&app)?;
    prepare_later(&app, &name.id, place.language);
    place.read(&app, &name.id, None)
}

/// `base` is the version that `text` was made from.
pub fn save_attempt(context: &Context, name: &AttemptId, text: &str, base: Option<&str>) -> Result<Attempt> {
    let app = context.open(None)?;
    let Place { file, language } = name.place(&app)?;
    let (Written { is_new, archived, .. }, version) = attempt::save(&file, text, base)?;
    if is_new {
        record_start(&app, [name.id.as_str()], language);
    }
    let (file, language, kept) = (shown(&file), language.language.name, archived.as_deref().map(shown));
    Ok(Attempt { file, language, text: text.to_owned(), version: Some(version), kept })
}

pub fn reset_attempt(context: &Context, name: &AttemptId) -> Result<Attempt> {
    let app = context.open(None)?;
    let place = name.place(&app)?;
    let archived = place.begin(&app, &name.id)?;
    place.read(&app, &name.id, archived.as_deref())
}

/// An attempt that has no file yet gets its starter.
pub fn submission_of(context: &Context, name: &AttemptId) -> Result<Submission> {
    let app = context.open(None)?;
    let place = name.place(&app)?;
    if !place.file.exists() {
        place.begin(&app, &name.id)?;
    }
    Ok(Submission {
        file: shown(&place.file).into(),
        problem: Some(name.id.clone()),
        ..Submission::default()
    })
}

impl AttemptId {
    fn place<'a>(&self, app: &'a App) -> Result<Place<'a>> {
        let (id, settings) = (&self.id, &app.environment.settings);
        // Only an id that exists may become part of a path.
        app.workspace.require(id)?;
        let folder = match self.mock {
            Some(number) => {
                let mock = app.secrecy.latest_mock()?.filter(|mock| mock.number == number);
                let mock = mock.with_context(|| {
                    format!("mock {number} is not the latest; its files are in mocks/{number}")
                })?;
                ensure!(mock.task_of(&app.workspace, id).is_some(), "{id} is not part of mock {number}");
                mock.folder.join(id)
            }
            None => {
                app.secrecy.refuse(id, "your earlier attempt")?;
                attempt::folder(&app.workspace, id)
            }
        };
        let mut files = attempt::attempts_in(&folder, settings);
        files.sort_by_cached_key(|file| attempt::saved_at(file));
        let language = match (&self.language, files.last()) {
            (Some(name), _) => settings.language(name)?,
            (None, Some(newest)) => settings.language_of(newest)?,
            (None, None) => app.starter_language(None)?,
        };
        let usual = folder.join("attempt").with_extension(attempt::extension(language));
        let file = files.into_iter().rfind(|file| language.language.owns(file)).unwrap_or(usual);
        Ok(Place { file, language })
    }
}

impl Place<'_> {
    fn read(&self, app: &App, id: &str, kept: Option<&Path>) -> Result<Attempt> {
        let (text, version) = match attempt::read(&self.file)? {
            Some((text, version)) => (text, Some(version)),
            None => (starter(app, id, self.language, Heading::Title)?.text, None),
        };
        Ok(Attempt {
            file: shown(&self.file),
            language: self.language.language.name,
            text,
            version,
            kept: kept.map(shown),
        })
    }

    /// Gives the file to which an earlier text was moved.
    fn begin(&self, app: &App, id: &str) -> Result<Option<PathBuf>> {
        let (written, _) =
            attempt::save(&self.file, &starter(app, id, self.language, Heading::Title)?.text, None)?;
        record_start(app, [id], self.language);
        Ok(written.archived)
    }
}
