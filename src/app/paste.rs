//! Makes and completes a problem from texts alone, for a surface that has no files to name.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use serde::{Deserialize, Serialize};

use super::context::{App, Context};
use super::created::Created;
use super::new::{GivenSignature, MAX_STATEMENT_BYTES, NewProblem, Statement, new};
use super::reference::{Attached, attach_reference};
use super::unread::unread;
use super::workbench::{Workbench, workbench};
use crate::model::units;
use crate::practice::attempt;
use crate::problems::import;
use crate::system::storage;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Paste {
    id: String,
    statement: String,
    title: Option<String>,
    signature: Option<String>,
    methods: Vec<String>,
    /// Gives the signature.
    starter: Option<PastedSource>,
    stdio: bool,
    powers: bool,
    settle: Vec<Settlement>,
    /// Only tell what would come of it.
    preview: bool,
}

#[derive(Deserialize)]
pub struct PastedSource {
    language: String,
    source: String,
}

/// What takes the place of a line that was not understood.
#[derive(Deserialize)]
struct Settlement {
    line: String,
    constraints: Vec<String>,
}

#[derive(Serialize)]
pub struct Pasted {
    pub created: Created,
    pub problem: Workbench,
}

/// It is first made in a scratch workspace, so that a correction that is refused leaves no half-made problem.
pub fn paste(context: &Context, paste: &Paste) -> Result<Pasted> {
    let most = MAX_STATEMENT_BYTES;
    ensure!(paste.statement.len() as u64 <= most, "the statement is over {}; shorten it", units::size(most));
    let (app, scratch) = (context.open(None)?, tempfile::tempdir()?);
    import::check_id(&app.workspace, &paste.id)?;
    let starter =
        paste.starter.as_ref().map(|code| code.write(&app, scratch.path(), "starter")).transpose()?;
    let trial = Context { root: Some(scratch.path().to_owned()), ..context.clone() };
    let mut pasted = paste.create(&trial, starter.as_deref())?;
    pasted.created.folder = storage::shown(&app.workspace.problem_folder(&paste.id));
    if paste.preview { Ok(pasted) } else { paste.create(context, starter.as_deref()) }
}

pub fn attach_pasted(context: &Context, id: &str, code: &PastedSource, is_brute: bool) -> Result<Attached> {
    let scratch = tempfile::tempdir()?;
    let file = code.write(&context.open(None)?, scratch.path(), "solution")?;
    attach_reference(context, id, &file, is_brute)
}

impl Paste {
    fn create(&self, context: &Context, starter: Option<&Path>) -> Result<Pasted> {
        let statement = || {
            Ok(Statement {
                name: "the statement".to_owned(),
                text: storage::decode(self.statement.clone().into(), "the statement")?,
            })
        };
        let given = |text| Option::as_deref(text).filter(|text: &&str| !text.trim().is_empty());
        let request = NewProblem {
            id: &self.id,
            title: given(&self.title),
            signature: given(&self.signature)
                .map(GivenSignature::Written)
                .or(starter.map(GivenSignature::InFile)),
            methods: &self.methods,
            statement: Some(&statement),
            reference: None,
            stdio: self.stdio,
            powers: self.powers,
        };
        let mut created = new(context, &request)?;
        for Settlement { line, constraints } in &self.settle {
            // An edit of the statement may have taken the line away.
            let Some(index) = created.unread.iter().position(|unread| unread.text == *line) else { continue };
            let left = unread(context, &self.id, Some(index + 1), Some(constraints[..].into()))
                .with_context(|| format!("cannot settle {line:?}"))?;
            created.unread.remove(index);
            (created.constraints, created.listed_only) = (left.constraints, left.listed_only);
            created.notes.extend(left.notes);
        }
        Ok(Pasted { created, problem: workbench(context, &self.id, true)? })
    }
}

impl PastedSource {
    fn write(&self, app: &App, folder: &Path, stem: &str) -> Result<PathBuf> {
        let language = app.environment.settings.language(&self.language)?;
        let file = folder.join(stem).with_extension(attempt::extension(language));
        fs::write(&file, &self.source)?;
        Ok(file)
    }
}
