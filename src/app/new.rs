//! Makes a problem from a signature or a pasted statement.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::context::{App, Context};
use super::created::Created;
use super::reference::{local_files, why_listed_only};
use super::widen::{widen_guessed_results, widen_results};
use crate::execution::read_source;
use crate::model::Interface;
use crate::model::units::MIB;
use crate::problems::import::{self, Draft, Reading, Sketch, Staged};

pub const MAX_STATEMENT_BYTES: u64 = 2 * MIB;

pub struct NewProblem<'a> {
    pub id: &'a str,
    pub title: Option<&'a str>,
    pub signature: Option<GivenSignature<'a>>,
    pub methods: &'a [String],
    /// Asked for only once the rest is known to be right, so that no paste is wasted.
    pub statement: Option<&'a dyn Fn() -> Result<Statement>>,
    pub reference: Option<&'a Path>,
    pub stdio: bool,
    /// Whether 105 stands for 10^5.
    pub powers: bool,
}

#[derive(Clone, Copy)]
pub enum GivenSignature<'a> {
    Written(&'a str),
    InFile(&'a Path),
}

pub struct Statement {
    /// What messages call it.
    pub name: String,
    pub text: String,
}

#[derive(Serialize)]
pub struct ConfirmedPowers {
    pub problem: String,
    /// The lines that moved there from `unread`.
    pub constraints: Vec<String>,
    pub unread: Vec<String>,
    pub notes: Vec<String>,
}

pub fn new(context: &Context, request: &NewProblem) -> Result<Created> {
    let (app, id) = (context.open(None)?, request.id);
    import::check_id(&app.workspace, id)?;
    let mut draft = draft(&app, request)?;
    draft.title = request.title.map(str::to_owned).or(draft.title);
    if let Some(path) = request.reference {
        add_reference(&app, &mut draft, path)?;
    }
    let mut created = Created::commit(&app, id, Staged::write(&app.workspace, id, &draft)?, draft)?;
    if let Some(note) = widen_guessed_results(&app, id)? {
        let widened = app.workspace.load(id)?.interface;
        created.signatures = widened.signatures().into_iter().map(ToString::to_string).collect();
        created.notes.push(note);
    }
    created.listed_only = why_listed_only(&app, id);
    Ok(created)
}

/// Reads the flattened exponents of a problem that exists as powers.
pub fn confirm_powers(context: &Context, id: &str) -> Result<ConfirmedPowers> {
    let app = context.open(None)?;
    let constraints = import::confirm_powers(&app.workspace, id)?;
    let notes = if constraints.is_empty() { None } else { widen_results(&app, id)? };
    let unread = app.workspace.load(id)?.unread;
    Ok(ConfirmedPowers { problem: id.to_owned(), constraints, unread, notes: Vec::from_iter(notes) })
}

fn draft(app: &App, request: &NewProblem) -> Result<Draft> {
    let given = match request.signature {
        Some(GivenSignature::Written(text)) => vec![Sketch::parse(text, request.methods)?],
        Some(GivenSignature::InFile(file)) => {
            ensure!(request.methods.is_empty(), "a starter file has its own methods; drop --method");
            let found = sketches_in(app, file)?;
            ensure!(
                !found.is_empty(),
                "{} defines no function or class; for a whole program, pass --stdio",
                file.file_name().unwrap_or_default().display()
            );
            found
        }
        None => Vec::new(),
    };
    let Some(statement) = request.statement else {
        let Some(sketch) = given.first() else { return Ok(Draft::new(Interface::Stdio)) };
        let mut draft = Draft::new(sketch.interface()?);
        if sketch.is_vague() {
            draft.notes.push(
                "The file's language cannot say `long`, `double` or `char` for sure. Check the types."
                    .to_owned(),
            );
        }
        return Ok(draft);
    };
    let hinted = request.reference.map(|path| sketches_in(app, path)).transpose()?;
    let reading = Reading {
        id: request.id,
        given: &given,
        hinted: hinted.as_deref().unwrap_or_default(),
        is_stdio: request.stdio,
        has_flat_powers: request.powers,
    };
    let Statement { name, text } = statement()?;
    import::read_statement(&text, &reading).with_context(|| format!("cannot make a problem of {name}"))
}

fn sketches_in(app: &App, path: &Path) -> Result<Vec<Sketch>> {
    let source = read_source(path)?;
    Ok(Sketch::all_in(app.environment.settings.language_of(path)?.language, &source.text))
}

/// Copies the file in, with the headers and modules beside it that it uses.
pub(super) fn add_program(app: &App, draft: &mut Draft, path: &Path, name: &Path) -> Result<()> {
    let beside = local_files(app, path)?.into_iter().map(|(inner, file)| (name.with_file_name(inner), file));
    for (inner, file) in beside.filter(|(inner, _)| inner != name) {
        draft.add_copy(inner, file);
    }
    draft.add_copy(name, path.to_owned());
    Ok(())
}

fn add_reference(app: &App, draft: &mut Draft, path: &Path) -> Result<()> {
    let name = Path::new("reference").with_extension(path.extension().unwrap_or_default());
    draft.reference = Some(name.to_string_lossy().into_owned());
    add_program(app, draft, path, &name)
}
