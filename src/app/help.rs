//! Help short of the solution: hints, one at a time, and the editorial.

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::context::Context;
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

/// Gives one more hint than the user has seen, or all of them.
pub fn hint(context: &Context, id: &str, all: bool) -> Result<Hints> {
    let app = context.open(None)?;
    let problem = app.workspace.load(id)?;
    app.secrecy.refuse(id, "a hint")?;
    let (total, seen) = (problem.hints.len(), app.history().progress()(id).hints_seen);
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
