//! Checks the problems themselves.

use anyhow::Result;
use serde::Serialize;

use super::context::{Context, catch_panic};
use super::report::describe;
use crate::judging::check::{self, Finding};

#[derive(Serialize)]
pub struct Checked {
    pub problem: String,
    pub ok: bool,
    pub findings: Vec<Finding>,
    /// What kept the check itself from running.
    pub message: Option<String>,
}

/// Checks one problem after another, as the results are taken. No ids means all.
pub fn check(context: &Context, ids: Vec<String>) -> Result<impl ExactSizeIterator<Item = Checked>> {
    let app = context.open(None)?;
    let all = app.workspace.ids()?;
    Ok(if ids.is_empty() { all } else { ids }.into_iter().map(move |problem| {
        app.workspace
            .load(&problem)
            .ok()
            .and_then(|it| it.stray_cases(None))
            .inspect(|warning| app.warn(warning));
        let check = || check::check(&app.environment, &app.workspace, &problem);
        match app.secrecy.refuse(&problem, "its check").and_then(|()| catch_panic(check)) {
            Ok(findings) => {
                Checked { problem, ok: findings.iter().all(|finding| finding.ok), findings, message: None }
            }
            Err(error) => {
                Checked { problem, ok: false, findings: Vec::new(), message: Some(describe(error)) }
            }
        }
    }))
}
