//! `judge hint`.

use anyhow::Result;

use super::output::{Code, Output};
use crate::app::{self, Context, Hints};
use crate::model::text::{BOLD, DIM, PLAIN, Page, quoted};

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    /// Show every hint at once
    #[arg(long)]
    all: bool,
}

pub fn run(Arguments { id, all }: &Arguments, context: &Context, output: &Output) -> Result<Code> {
    let hints = app::hint(context, id, *all)?;
    Ok(output.print(&hints, |page, hints| write(page, hints, *all)))
}

fn write(page: &mut Page, Hints { id, hints, total, has_editorial }: &Hints, all: bool) {
    for (hint, number) in hints.iter().zip(1..) {
        let style = if all || number == hints.len() { PLAIN } else { DIM };
        page.line(BOLD, format!("Hint {number} of {total}")).note(style, 2, &hint.replace('`', "")).end();
    }
    let id = quoted(id);
    if hints.len() < *total {
        page.put(DIM, "Next hint: ").line(PLAIN, format!("judge hint {id}"));
    } else if *has_editorial {
        page.put(DIM, "The whole method: ").line(PLAIN, format!("judge show {id} --editorial"));
    }
}
