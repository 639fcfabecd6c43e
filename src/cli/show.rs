//! `judge show`.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use super::flags::Global;
use super::{Code, DONE};
use crate::cli::print::problem::{Illustrated, Presentation};
use crate::cli::print::{PLAIN, Page, json};
use crate::judging::diagnose::Artist;
use crate::languages::Source;
use crate::practice::mock;
use crate::problems::Problem;
use crate::problems::session::Session;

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

pub fn run(arguments: &Arguments, global: &Global) -> Result<Code> {
    let session = global.session()?;
    let problem = session.workspace.load(&arguments.id)?;
    if arguments.solution {
        mock::ensure_unsealed(&session.home, &problem.id, "its model solution")?;
        let model = model_solution(&session, &problem, arguments.lang.as_deref())?;
        if global.json {
            json::print(&json!({ "id": problem.id, "file": model.name, "source": model.text }));
        } else {
            Page::default().put(PLAIN, model.text).print();
        }
        return Ok(DONE);
    }
    let mut examples = Illustrated::examples_of(&problem)?;
    // A statement is worth reading even where its pictures cannot be drawn.
    let drawn = if global.json { Ok(()) } else { draw(&session, &problem, &mut examples) };
    let presentation = Presentation {
        problem: &problem,
        statement: problem.statement()?,
        examples,
        languages: &session.settings.languages,
    };
    if global.json {
        json::print(&presentation.json());
    } else {
        presentation.page().print();
    }
    if let Err(error) = drawn {
        Page::default().warning(&format!("no pictures: {error:#}")).eprint();
    }
    Ok(DONE)
}

fn draw(session: &Session, problem: &Problem, examples: &mut [Illustrated]) -> Result<()> {
    if let Some(artist) = Artist::hire(session, problem)? {
        for shown in examples {
            shown.picture = Some(artist.draw(&shown.example.input)?);
        }
    }
    Ok(())
}

/// The model solution in the language asked for, else in the default one, else the shortest.
fn model_solution(session: &Session, problem: &Problem, asked: Option<&str>) -> Result<Source> {
    let settings = &session.settings;
    let mut models = session.workspace.model_solutions(&problem.id)?;
    models.retain(|model| settings.language_of(Path::new(&model.name)).is_ok());
    models.sort_by_key(|model| model.text.len());
    models.extend(problem.reference.as_ref().map(|reference| (*reference.source).clone()));
    let wanted =
        asked.or(settings.default_language.as_deref()).map(|name| settings.language(name)).transpose()?;
    let found =
        wanted.and_then(|wanted| models.iter().find(|model| wanted.language.owns(Path::new(&model.name))));
    found.or(models.first().filter(|_| asked.is_none())).cloned().with_context(|| {
        let names: Vec<_> = models.iter().map(|model| model.name.as_str()).collect();
        match asked.filter(|_| !names.is_empty()) {
            Some(language) => format!(
                "{} has no model solution in {language}, only {}; leave out --lang",
                problem.id,
                names.join(", ")
            ),
            None => format!("{0} has no model solution; put one in solutions/{0}/", problem.id),
        }
    })
}
