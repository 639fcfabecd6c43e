//! `judge case add` and `judge case list`.

use anyhow::Result;

use super::flags::Input;
use super::output::{Code, DONE, Output};
use super::print::screen::{Print, page};
use crate::app::{self, Context};
use crate::model::text::{BOLD, DIM, PLAIN};
use crate::model::{NamedInput, Value, units};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check an input, answer it with the reference, and append it to cases/saved.toml
    Add {
        /// The problem
        id: String,
        #[command(flatten)]
        input: Input,
        /// What the case is about
        #[arg(long)]
        name: Option<String>,
    },
    /// List a problem's listed cases
    List {
        /// The problem
        id: String,
    },
}

pub fn run(command: Command, context: &Context, output: &Output) -> Result<Code> {
    match command {
        Command::Add { id, input, name } => {
            Ok(output.print(&app::add_case(context, &id, &input.into(), name.as_deref())?, |page, case| {
                let lead =
                    if case.saved.added { "Added to" } else { "Not added, since it is a case already, at" };
                page.line(PLAIN, format!("{lead} {}:", case.saved.place))
                    .line(PLAIN, in_brief(&case.input, &case.expected));
            }))
        }
        Command::List { id } => list(&id, context, output),
    }
}

fn list(id: &str, context: &Context, output: &Output) -> Result<Code> {
    let groups = app::list_cases(context, id)?;
    if groups.is_empty() && !output.json {
        page().line(PLAIN, format!("{id} has no listed cases; add one with `judge case add {id}`.")).print();
    }
    for cases in groups {
        let mut count = Some(units::counted(cases.len() as u64, "case"));
        for case in cases {
            output.print(&case?, |page, case| {
                count.take().inspect(|count| _ = page.put(BOLD, &case.group).line(DIM, format!("  {count}")));
                page.put(DIM, format!("{:>4}", case.number))
                    .put(PLAIN, in_brief(&case.input, &case.expected));
                page.line(DIM, case.name.as_ref().map(|name| format!("  {name}")).unwrap_or_default());
            });
        }
    }
    Ok(DONE)
}

fn in_brief(input: &NamedInput, expected: &Option<Value>) -> String {
    format!(
        "  {} → {}",
        input.brief(),
        expected.as_ref().map_or_else(|| "the reference's answer".to_owned(), Value::brief)
    )
}
