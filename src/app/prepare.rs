//! Does ahead of time what a first submit would wait for.

use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;

use super::context::{App, Context};
use super::later::Later;
use crate::execution::Setup;
use crate::judging::diagnose::{self, FailurePattern};
use crate::judging::grade::Grader;
use crate::judging::{Programs, Suite};
use crate::languages::{Configured, Source};
use crate::model::Verdict;
use crate::problems::{Problem, ProgramFile};
use crate::system::{Key, parallel};

#[derive(Serialize)]
pub struct Prepared {
    pub problem: Option<String>,
    pub language: &'static str,
}

/// Builds the language's runtime, and the problem's programs, cases and answers.
pub fn prepare(context: &Context, id: Option<&str>, language: Option<&str>) -> Result<Prepared> {
    let mut app = context.open(None)?;
    app.environment.builder.afterwards = None;
    let problem = id.map_or_else(|| Ok(Problem::unnamed()), |id| app.workspace.load(id))?;
    let language = app.starter_language(language)?;
    let (cases, runtime) =
        parallel::both(|| answer_cases(&app, &problem), || build_starter(&app, &problem, language));
    cases.and(runtime).map(|()| Prepared { problem: id.map(str::to_owned), language: language.language.name })
}

/// The same in the background, unless that has been asked for before.
pub(super) fn prepare_later(app: &App, id: &str, language: &Configured) {
    let Some(later) = Later::new(&app.workspace.root, app.context.no_sandbox) else { return };
    let (cache, name) = (&app.environment.builder.cache, language.language.name);
    let key = Key::new(env!("CASES_FINGERPRINT")).with(env!("DRIVERS_FINGERPRINT")).with(name);
    let key = key.with(app.workspace.problem_folder(id).as_os_str().as_encoded_bytes());
    if cache.note(key).is_none() {
        cache.keep_note(key, b"prepared");
        later.prepare(Some(id), name);
    }
}

/// Grading the reference leaves in the cache all that grading a solution needs.
fn answer_cases(app: &App, problem: &Problem) -> Result<()> {
    let programs = Programs::build(&app.environment, problem)?;
    let Some(reference) = &programs.reference else { return Ok(()) };
    let Suite { mut groups, mut search, .. } =
        Suite::full(&programs, problem.listed()?, 0)?.with_searches(&programs, "", 0)?;
    // The last search is for one solution's slowest input.
    groups.truncate(groups.len() - usize::from(search.is_some()));
    if groups.iter().all(|group| group.is_listed()) {
        return Ok(());
    }
    Grader::new(&programs, &reference.runner).sparing(true).grade_searching(&groups, search.as_mut())?;
    groups.retain(|group| !group.info.is_searched);
    let suspects = diagnose::suspects(problem, Verdict::WrongAnswer);
    diagnose::likely_cause(&programs, &suspects, &groups, 0, &FailurePattern(Vec::new())).map(drop)
}

fn build_starter(app: &App, problem: &Problem, language: &Configured) -> Result<()> {
    let Some(extension) = language.language.extensions.first() else { return Ok(()) };
    // A language of the user's own has neither a starter nor a runtime.
    let Ok(text) = language.language.starter(&problem.interface) else { return Ok(()) };
    let source = Arc::new(Source { name: format!("starter.{extension}"), text, path: None });
    let file = ProgramFile { source, function: None };
    Ok(Setup::build(&app.environment, problem.build_options(&file, language)).map(drop)?)
}
