//! `judge new` and `judge import`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::output::{Code, Output};
use super::print::created;
use super::print::screen::{Print, page};
use crate::app::{self, Context, GivenSignature, MAX_STATEMENT_BYTES, NewProblem, Statement};
use crate::model::text::{DIM, PLAIN};
use crate::model::units;
use crate::system::storage;

#[derive(clap::Args)]
pub struct Arguments {
    /// The new problem's id, such as two-sum
    id: String,
    /// Its title [default: the statement's]
    #[arg(long, value_name = "T")]
    title: Option<String>,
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

#[derive(clap::Args)]
pub struct Import {
    /// A Kattis, ICPC or Polygon package, a folder of .in and .out files, or a Competitive Companion or cph file
    path: PathBuf,
    /// The new problem's id [default: from the folder's name, or the file's title]
    #[arg(long)]
    id: Option<String>,
}

pub fn import(Import { path, id }: Import, context: &Context, output: &Output) -> Result<Code> {
    Ok(output.print(&app::import(context, &path, id)?, created::write))
}

pub fn run(arguments: &Arguments, context: &Context, output: &Output) -> Result<Code> {
    let Arguments { id, title, signature, methods, from, reference, stdio, powers } = arguments;
    if *powers && from.is_none() {
        let is_alone = signature.is_none() && reference.is_none() && !stdio;
        ensure!(is_alone, "--powers goes with --from, or alone to fix a problem that exists");
        return confirm_powers(id, context, output);
    }
    let statement = from.as_ref().map(|path| || read_statement(path));
    let request = NewProblem {
        id,
        title: title.as_deref(),
        signature: signature.as_deref().map(read_signature).transpose()?,
        methods,
        statement: statement.as_ref().map(|read| read as _),
        reference: reference.as_deref(),
        stdio: *stdio,
        powers: *powers,
    };
    Ok(output.print(&app::new(context, &request)?, created::write))
}

fn read_signature(text: &str) -> Result<GivenSignature<'_>> {
    if Path::new(text).exists() {
        return Ok(GivenSignature::InFile(Path::new(text)));
    }
    ensure!(
        text.contains('('),
        "`{text}` is neither a file nor a signature such as \"name(a: int, b: int[]) -> int\""
    );
    Ok(GivenSignature::Written(text))
}

fn read_statement(path: &Path) -> Result<Statement> {
    let name = if path == "-" { "stdin".to_owned() } else { path.display().to_string() };
    if path == "-" && std::io::stdin().is_terminal() {
        page().line(DIM, "Paste the statement, then press Ctrl-D on a new line.").eprint();
    }
    Ok(Statement {
        text: storage::decode(storage::read_file_or_stdin(path, MAX_STATEMENT_BYTES)?, &name)?,
        name,
    })
}

fn confirm_powers(id: &str, context: &Context, output: &Output) -> Result<Code> {
    Ok(output.print(&app::confirm_powers(context, id)?, |page, confirmed| {
        let lines = units::counted(confirmed.constraints.len() as u64, "line");
        page.line(PLAIN, format!("Moved {lines} from `unread` to `constraints`."));
        page.block(PLAIN, 2, &confirmed.constraints.join("\n"), usize::MAX);
        confirmed.notes.iter().for_each(|note| _ = page.line(PLAIN, note));
        if !confirmed.unread.is_empty() {
            page.line(PLAIN, "Still unread:").block(PLAIN, 2, &confirmed.unread.join("\n"), usize::MAX);
        }
    }))
}
