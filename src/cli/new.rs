//! `judge new`.

use std::io::{IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;

use super::flags::Global;
use super::{Code, DONE};
use crate::cli::print::{Created, DIM, PLAIN, Page, json};
use crate::execution::build::read_source;
use crate::judging::grade::Plan;
use crate::judging::jury::Jury;
use crate::model::units;
use crate::model::units::MIB;
use crate::model::value::Interface;
use crate::problems::Problem;
use crate::problems::import::{self, Draft, Reading, Sketch, Staged};
use crate::problems::session::Session;
use crate::system::storage;

const MAX_STATEMENT_BYTES: u64 = 2 * MIB;

#[derive(clap::Args)]
pub struct Arguments {
    /// The new problem's id, such as two-sum
    id: String,
    /// "name(a: int, b: int[]) -> long", a class's constructor, or a starter file in any language
    #[arg(long, value_name = "TEXT|FILE")]
    signature: Option<String>,
    /// A method of the class, such as "push(x: int)"; repeat it for each
    #[arg(long = "method", value_name = "TEXT", requires = "signature")]
    methods: Vec<String>,
    /// A statement as text, HTML or Markdown, or - for stdin
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// A right solution, which answers the generated cases
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// Make a stdin/stdout problem [default where there is no signature]
    #[arg(long, conflicts_with = "signature")]
    stdio: bool,
    /// Read 105 as 10^5, where the paste lost the exponents; alone, fix a problem that exists
    #[arg(long)]
    powers: bool,
}

pub fn run(arguments: &Arguments, global: &Global) -> Result<Code> {
    let session = global.session()?;
    let id = &arguments.id;
    if arguments.powers && arguments.from.is_none() {
        return confirm_powers(&session, arguments, global.json);
    }
    import::check_id(&session.workspace, id)?;
    let mut draft = draft(&session, arguments)?;
    if let Some(path) = &arguments.reference {
        add_reference(&session, &mut draft, path)?;
    }
    let replaces_bundled = session.workspace.has(id);
    let folder = Staged::write(&session.workspace, id, &draft)?.commit()?;
    let problem = session.workspace.load(id)?;
    let listed_only = why_listed_only(&session, &problem).unwrap_or_else(|error| Some(format!("{error:#}")));
    Created { problem: &problem, folder: &folder, draft: &draft, replaces_bundled, listed_only }
        .print(global.json)?;
    Ok(DONE)
}

fn draft(session: &Session, arguments: &Arguments) -> Result<Draft> {
    let given = match arguments.signature.as_deref() {
        Some(text) if text.contains('(') && !Path::new(text).exists() => {
            vec![Sketch::parse(text, &arguments.methods)?]
        }
        Some(file) => {
            ensure!(
                Path::new(file).exists(),
                "`{file}` is neither a file nor a signature such as \"name(a: int, b: int[]) -> int\""
            );
            ensure!(arguments.methods.is_empty(), "a starter file has its own methods; drop --method");
            let found = sketches_in(session, Path::new(file))?;
            ensure!(
                !found.is_empty(),
                "{file} defines no function or class; for a whole program, pass --stdio"
            );
            found
        }
        None => Vec::new(),
    };
    let Some(path) = &arguments.from else {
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
    let hinted = arguments.reference.as_deref().map(|path| sketches_in(session, path)).transpose()?;
    let reading = Reading {
        id: &arguments.id,
        given: &given,
        hinted: hinted.as_deref().unwrap_or_default(),
        is_stdio: arguments.stdio,
        has_flat_powers: arguments.powers,
    };
    let (name, text) = statement_text(path)?;
    import::read_statement(&text, &reading).with_context(|| format!("cannot make a problem of {name}"))
}

fn sketches_in(session: &Session, path: &Path) -> Result<Vec<Sketch>> {
    let source = read_source(path)?;
    Ok(Sketch::all_in(session.settings.language_of(path)?.language, &source.text))
}

/// The statement's name for messages, and its text.
fn statement_text(path: &Path) -> Result<(String, String)> {
    if path != Path::new("-") {
        return Ok((path.display().to_string(), storage::read_text(path, MAX_STATEMENT_BYTES)?));
    }
    if std::io::stdin().is_terminal() {
        Page::default().line(DIM, "Paste the statement, then press Ctrl-D on a new line.").eprint();
    }
    let mut bytes = Vec::new();
    std::io::stdin().take(MAX_STATEMENT_BYTES + 1).read_to_end(&mut bytes).context("cannot read stdin")?;
    if bytes.len() as u64 > MAX_STATEMENT_BYTES {
        bail!("stdin holds over {}; paste only the statement", units::size(MAX_STATEMENT_BYTES));
    }
    Ok(("stdin".to_owned(), storage::decode(bytes, "stdin")?))
}

/// Copies the file in, with the headers and modules beside it that it uses.
fn add_reference(session: &Session, draft: &mut Draft, path: &Path) -> Result<()> {
    let (source, language) = (read_source(path)?, session.settings.language_of(path)?);
    let name = Path::new("reference").with_extension(path.extension().unwrap_or_default());
    let folder = std::path::absolute(path)?.parent().map(Path::canonicalize).transpose()?.unwrap_or_default();
    for file in language.language.local_files(&source, &language.overrides) {
        let file = file.canonicalize()?;
        if let Some(inner) = file.strip_prefix(&folder).ok().filter(|inner| *inner != name) {
            draft.add_copy(inner, file.clone());
        }
    }
    draft.reference = Some(name.to_string_lossy().into_owned());
    draft.add_copy(name, path.to_owned());
    Ok(())
}

/// What keeps `submit` from generating cases. An error is a reference that fails on the examples.
fn why_listed_only(session: &Session, problem: &Problem) -> Result<Option<String>> {
    let (jury, listed) = (Jury::build(session, problem)?, problem.listed()?);
    let cases: Vec<_> = listed.iter().flat_map(|group| &group.cases).collect();
    jury.approve(&cases, cases.iter().map(|case| case.load()).collect::<Result<_>>()?)?;
    Ok(Plan::full(&jury, listed, 0)?.listed_only)
}

fn confirm_powers(session: &Session, arguments: &Arguments, as_json: bool) -> Result<Code> {
    let id = &arguments.id;
    ensure!(
        arguments.signature.is_none() && arguments.reference.is_none() && !arguments.stdio,
        "--powers goes with --from, or alone to fix a problem that exists"
    );
    let moved = import::confirm_powers(&session.workspace, id)?;
    let unread = session.workspace.load(id)?.unread;
    if as_json {
        json::print(&json!({ "problem": id, "constraints": moved, "unread": unread }));
        return Ok(DONE);
    }
    let mut page = Page::default();
    page.line(
        PLAIN,
        format!("Moved {} from `unread` to `constraints`.", units::counted(moved.len() as u64, "line")),
    );
    page.block(PLAIN, 2, &moved.join("\n"), usize::MAX);
    if !unread.is_empty() {
        page.line(PLAIN, "Still unread:").block(PLAIN, 2, &unread.join("\n"), usize::MAX);
    }
    page.print();
    Ok(DONE)
}
