//! Help with a problem: hints, one at a time, then the editorial and the model solutions.

use std::path::Path;

use anyhow::{Context as _, Result, bail, ensure};
use serde::Serialize;

use super::context::{App, Context};
use crate::languages::Source;
use crate::practice::history::Event;

#[derive(Serialize)]
pub struct Hints {
    pub id: String,
    /// Those seen so far. The last is the one that was asked for.
    pub hints: Vec<String>,
    pub total: usize,
    pub has_editorial: bool,
}

#[derive(Serialize)]
pub struct Editorial {
    pub id: String,
    pub title: String,
    /// In Markdown.
    pub editorial: String,
}

#[derive(Serialize)]
pub struct ModelSolution {
    pub id: String,
    pub file: String,
    pub language: &'static str,
    pub source: String,
}

/// Gives one more hint than the user has seen, or all of them.
pub fn hint(context: &Context, id: &str, all: bool) -> Result<Hints> {
    let app = context.open(None)?;
    let problem = app.workspace.load(id)?;
    app.secrecy.refuse(id, "a hint")?;
    let (total, seen) = (problem.hints.len(), app.history().progress(id).hints_seen);
    ensure!(total > 0, "{id} has no hints; add `hints = [\"...\"]` to {}", problem.spec.name);
    let number = if all { total } else { seen.saturating_add(1).min(total) };
    app.record(Event::Hint { problem: id.to_owned(), number });
    let (hints, has_editorial) = (problem.hints[..number].to_vec(), problem.editorial()?.is_some());
    Ok(Hints { id: problem.id, hints, total, has_editorial })
}

pub fn editorial(context: &Context, id: &str) -> Result<Editorial> {
    let app = context.open(None)?;
    let problem = app.workspace.load(id)?;
    app.secrecy.refuse(id, "its editorial")?;
    let editorial = problem
        .editorial()?
        .with_context(|| format!("{id} has no editorial; write one as problems/{id}/editorial.md"))?;
    app.record(Event::Reveal { problem: id.to_owned() });
    Ok(Editorial { id: problem.id, title: problem.title, editorial })
}

/// The shortest first, and the reference last.
pub fn model_solutions(context: &Context, id: &str) -> Result<Vec<ModelSolution>> {
    let app = context.open(None)?;
    models(&app, id).inspect(|_| app.record(Event::Reveal { problem: id.to_owned() }))
}

/// The model solution in the language asked for, else in the default one or the one last used, else the shortest.
pub fn model_solution(context: &Context, id: &str, asked: Option<&str>) -> Result<ModelSolution> {
    let app = context.open(None)?;
    let (mut models, settings) = (models(&app, id)?, &app.environment.settings);
    let named =
        asked.or(settings.default_language.as_deref()).map(|name| settings.language(name)).transpose()?;
    let wanted = named.or_else(|| settings.language(app.history().last_language()?).ok());
    let found = wanted
        .and_then(|wanted| models.iter().position(|model| wanted.language.owns(Path::new(&model.file))));
    if let (None, Some(language)) = (found, asked) {
        let names: Vec<_> = models.iter().map(|model| model.file.as_str()).collect();
        bail!("{id} has no model solution in {language}, only {}; leave out --lang", names.join(", "));
    }
    app.record(Event::Reveal { problem: id.to_owned() });
    Ok(models.swap_remove(found.unwrap_or(0)))
}

/// At least one.
fn models(app: &App, id: &str) -> Result<Vec<ModelSolution>> {
    let problem = app.workspace.load(id)?;
    app.secrecy.refuse(id, "its model solution")?;
    let mut sources = app.workspace.model_solutions(id)?;
    sources.sort_by_key(|source| source.text.len());
    sources.extend(problem.reference.map(|reference| (*reference.source).clone()));
    let model = |Source { name, text, .. }| {
        let language = app.environment.settings.language_of(Path::new(&name)).ok()?.language.name;
        Some(ModelSolution { id: id.to_owned(), file: name, language, source: text })
    };
    let models: Vec<_> = sources.into_iter().filter_map(model).collect();
    ensure!(!models.is_empty(), "{id} has no model solution; put one in solutions/{id}/");
    Ok(models)
}
