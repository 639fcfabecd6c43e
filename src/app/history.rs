//! The earlier submits: listed, shown and compared.

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::context::{App, Context};
use crate::model::text::diff;
use crate::model::{Verdict, units};
use crate::practice::Moment;
use crate::practice::history::{Submit, sources};

#[derive(Clone, Serialize)]
pub struct PastSubmit {
    /// Its place among all the submits in the history, from 1.
    pub number: usize,
    #[serde(rename = "at_ms")]
    pub at: Moment,
    pub problem: String,
    pub language: String,
    pub file: String,
    pub verdict: Verdict,
    pub score: u8,
    pub hint: Option<String>,
    /// Whether its source can still be shown.
    pub kept: bool,
    #[serde(skip)]
    source: Option<String>,
}

#[derive(Serialize)]
pub struct Submitted {
    #[serde(flatten)]
    pub submit: PastSubmit,
    pub source: String,
}

#[derive(Serialize)]
pub struct Changes {
    pub from: PastSubmit,
    pub to: PastSubmit,
    /// The hunks of a unified diff.
    pub diff: String,
}

/// Those of one problem or of all, oldest first.
pub fn submits(context: &Context, id: Option<&str>) -> Result<Vec<PastSubmit>> {
    let app = context.open(None)?;
    let mut all = visible(&app);
    if let Some(id) = id {
        all.retain(|submit| submit.problem == id);
        // A problem may have gone since it was submitted to, so only an id without submits need exist.
        all.is_empty().then(|| app.workspace.require(id)).transpose()?;
    }
    for submit in &mut all {
        submit.kept = submit.source.as_ref().is_some_and(|name| sources::has(&app.home, name));
    }
    Ok(all)
}

/// The submit of this number, or else the last.
pub fn submitted(context: &Context, number: Option<usize>) -> Result<Submitted> {
    let app = context.open(None)?;
    with_source(&app, find(&visible(&app), number)?)
}

/// What changed up to the submit `to`, or else the last: since `from`, or else since the one before it to its problem.
pub fn changes(context: &Context, from: Option<usize>, to: Option<usize>) -> Result<Changes> {
    let app = context.open(None)?;
    let all = visible(&app);
    let to = find(&all, to)?;
    let before = || {
        let found = all.iter().rfind(|it| it.number < to.number && it.problem == to.problem);
        found.with_context(|| {
            format!("submit {} is the first to {}; name two to compare", to.number, to.problem)
        })
    };
    let from = if from.is_some() { find(&all, from) } else { before() }?;
    let (from, to) = (with_source(&app, from)?, with_source(&app, to)?);
    Ok(Changes { diff: diff::unified(&from.source, &to.source), from: from.submit, to: to.submit })
}

fn visible(app: &App) -> Vec<PastSubmit> {
    app.submits(|number, at, Submit { problem, language, file, verdict, score, hint, source, .. }| {
        (!app.secrecy.hides_submit(&problem, at)).then_some(PastSubmit {
            number,
            at,
            problem,
            language,
            file,
            verdict,
            score,
            hint,
            kept: false,
            source,
        })
    })
}

fn find(all: &[PastSubmit], number: Option<usize>) -> Result<&PastSubmit> {
    let Some(number) = number else { return all.last().context("nothing has been submitted yet") };
    all.iter().find(|submit| submit.number == number).with_context(|| {
        format!("there is no submit {number}, or a running mock hides it; `judge history` lists the others")
    })
}

fn with_source(app: &App, submit: &PastSubmit) -> Result<Submitted> {
    let number = submit.number;
    ensure!(submit.source.is_some(), "the source of submit {number} was never kept; choose a later one");
    let source = submit.source.as_ref().and_then(|name| sources::read(&app.home, name)).with_context(|| {
        let capacity = units::size(sources::CAPACITY);
        format!("the source of submit {number} is gone, since only the latest {capacity} are kept; choose a later one")
    })?;
    Ok(Submitted { submit: PastSubmit { kept: true, ..submit.clone() }, source })
}
