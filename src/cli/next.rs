//! `judge next`.

use anyhow::Result;

use super::output::{Code, Output};
use super::print::stats::command_for;
use crate::app::{self, Context, Next};
use crate::model::text::{BOLD, DIM, PLAIN, Page, capitalized};

#[derive(clap::Args)]
pub struct Arguments {
    /// Take new problems from this plan [default: classics]
    #[arg(long, value_name = "NAME")]
    plan: Option<String>,
}

pub fn run(Arguments { plan }: &Arguments, context: &Context, output: &Output) -> Result<Code> {
    Ok(output.print(&app::next(context, plan.as_deref())?, write))
}

fn write(page: &mut Page, Next { suggestion }: &Next) {
    let Some(next) = suggestion else {
        page.line(
            PLAIN,
            "Every problem is solved, and none is due again. Try them against the clock: judge mock",
        );
        return;
    };
    let difficulty = next.difficulty.map(|difficulty| format!("  {difficulty}")).unwrap_or_default();
    page.put(BOLD, &next.title).line(DIM, difficulty);
    page.flow(PLAIN, 0, &format!("{}.", capitalized(&next.reason))).end().end();
    page.line(BOLD, format!("  {}", command_for(next)));
}
