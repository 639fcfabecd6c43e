//! `judge show`.

use anyhow::Result;

use super::output::{Code, Output};
use crate::app::{self, Context, ProblemView};
use crate::model::text::{BOLD, DIM, PLAIN, Page};

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    /// Show a model solution instead
    #[arg(long)]
    solution: bool,
    /// The model solution's language
    #[arg(long, value_name = "L", requires = "solution")]
    lang: Option<String>,
}

pub fn run(Arguments { id, solution, lang }: &Arguments, context: &Context, output: &Output) -> Result<Code> {
    Ok(match solution {
        true => output.print(&app::model_solution(context, id, lang.as_deref())?, |page, it| {
            _ = page.put(PLAIN, &it.source)
        }),
        false => output.print(&app::show(context, id, !output.json)?, write),
    })
}

fn write(page: &mut Page, problem: &ProblemView) {
    let facts = [problem.id.clone()]
        .into_iter()
        .chain(problem.difficulty.map(|it| it.to_string()))
        .chain(problem.tags.clone());
    page.line(BOLD, &problem.title).line(DIM, facts.collect::<Vec<_>>().join(" · ")).end();
    problem.write(page, false);
}
