//! Writes the file in which the user begins a problem.

use anyhow::Result;
use serde::Serialize;

use super::context::{App, Context};
use super::prepare::prepare_later;
use super::show::ProblemView;
use crate::languages::Configured;
use crate::model::text::{PLAIN, Page};
use crate::practice::attempt::{self, Starter};
use crate::practice::history::Event;
use crate::system::storage::shown;

#[derive(Serialize)]
pub struct Started {
    pub problem: String,
    pub language: &'static str,
    pub file: String,
    /// False where the user's own file was there, and has been left alone.
    pub created: bool,
    /// Where the file that was there has gone.
    pub archived: Option<String>,
}

/// What the comment at the top of a starter holds.
#[derive(Clone, Copy)]
pub enum Heading {
    Statement,
    /// For an editor that has the statement beside it.
    Title,
}

/// With `fresh`, an earlier attempt is moved aside.
pub fn start(context: &Context, id: &str, language: Option<&str>, fresh: bool) -> Result<Started> {
    let app = context.open(None)?;
    let started = start_in(&app, id, language, fresh)?;
    prepare_later(&app, id, app.environment.settings.language(started.language)?);
    Ok(started)
}

pub(super) fn start_in(app: &App, id: &str, language: Option<&str>, fresh: bool) -> Result<Started> {
    let language = app.starter_language(language)?;
    let written =
        starter(app, id, language, Heading::Statement)?.write(&attempt::folder(&app.workspace, id), fresh)?;
    if written.is_new {
        record_start(app, [id], language);
    }
    let (file, archived) = (shown(&written.file), written.archived.as_deref().map(shown));
    Ok(Started {
        problem: id.to_owned(),
        language: language.language.name,
        file,
        created: written.is_new,
        archived,
    })
}

pub(super) fn starter(app: &App, id: &str, language: &Configured, heading: Heading) -> Result<Starter> {
    /// With a comment's mark, this makes 80 columns.
    const WIDTH: usize = 77;
    let (problem, mut page) = (app.workspace.load(id)?, Page::new(Some(WIDTH)));
    page.line(PLAIN, format!("{} ({id})", problem.title)).end();
    if let Heading::Statement = heading {
        ProblemView::new(&problem, std::slice::from_ref(language))?.write(&mut page, true);
    }
    Starter::new(language, &problem, &page.plain_text())
}

/// Tells the history that work on these problems begins, and the user if the language cannot be judged here.
pub(super) fn record_start<'a>(app: &App, ids: impl IntoIterator<Item = &'a str>, language: &Configured) {
    for id in ids {
        app.record(Event::Start { problem: id.to_owned(), language: language.language.name.to_owned() });
    }
    let [name, usual] = [language, app.environment.settings.usual(language)].map(|it| it.language.name);
    if name != usual {
        app.warn(format!(
            "the file is judged as {usual} unless you pass `--lang {name}`, or have `default_language = \"{name}\"` in judge.toml"
        ));
    }
    if let Err(missing) = app.environment.builder.toolchain(language) {
        app.warn(missing);
    }
}
