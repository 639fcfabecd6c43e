//! `judge start`.

use anyhow::Result;

use super::output::{Code, Output};
use crate::app::{self, Context, Started};
use crate::model::text::{BOLD, DIM, PLAIN, Page, quoted};

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    /// The language [default: default_language, else the one last used, else python]
    #[arg(long, short, value_name = "L")]
    lang: Option<String>,
    /// Begin again, and keep the earlier attempt as attempt-N
    #[arg(long)]
    fresh: bool,
}

pub fn run(Arguments { id, lang, fresh }: &Arguments, context: &Context, output: &Output) -> Result<Code> {
    Ok(output.print(&app::start(context, id, lang.as_deref(), *fresh)?, write))
}

fn write(page: &mut Page, Started { problem, file, created, archived, .. }: &Started) {
    if let Some(archived) = archived {
        page.line(PLAIN, format!("Kept the earlier attempt as {archived}"));
    }
    if *created {
        page.put(PLAIN, "Wrote ").line(BOLD, file);
    } else {
        page.put(BOLD, file).line(PLAIN, " is there already, and is unchanged.");
        page.line(PLAIN, "To begin again and keep it, add --fresh.");
    }
    page.put(DIM, "Judge each save: ").line(PLAIN, format!("judge watch {}", quoted(problem)));
}
