//! `judge show`.

use anyhow::Result;

use super::output::{Code, Output};
use crate::app::{self, Context, Editorial, ProblemView};
use crate::model::text::{BOLD, DIM, PLAIN, Page, markdown};

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    /// Show a model solution instead
    #[arg(long)]
    solution: bool,
    /// Show the editorial instead: the idea, why it is right, and its cost
    #[arg(long, conflicts_with = "solution")]
    editorial: bool,
    /// The model solution's language
    #[arg(long, value_name = "L", requires = "solution")]
    lang: Option<String>,
}

pub fn run(
    Arguments { id, solution, editorial, lang }: &Arguments,
    context: &Context,
    output: &Output,
) -> Result<Code> {
    Ok(if *solution {
        let model = app::model_solution(context, id, lang.as_deref())?;
        output.print(&model, |page, model| _ = page.put(PLAIN, &model.source))
    } else if *editorial {
        output.print(&app::editorial(context, id)?, write_editorial)
    } else {
        output.print(&app::show(context, id, !output.json)?, write)
    })
}

fn write_editorial(page: &mut Page, Editorial { title, editorial, .. }: &Editorial) {
    markdown::render(page.line(BOLD, title).end(), editorial);
}

fn write(page: &mut Page, problem: &ProblemView) {
    let facts = [problem.id.clone()]
        .into_iter()
        .chain(problem.difficulty.map(|it| it.to_string()))
        .chain(problem.tags.clone());
    page.line(BOLD, &problem.title).line(DIM, facts.collect::<Vec<_>>().join(" · ")).end();
    problem.write(page, false);
}
