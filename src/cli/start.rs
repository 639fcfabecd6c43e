//! `judge start`.

use anyhow::Result;
use serde_json::json;

use super::flags::Global;
use super::{Code, DONE};
use crate::cli::print::problem::{Illustrated, Presentation};
use crate::cli::print::{BOLD, DIM, PLAIN, Page, json};
use crate::judging::review::quoted;
use crate::languages::settings::Configured;
use crate::practice::attempt::{self, Starter, Written};
use crate::practice::history::{self, Event, History};
use crate::problems::session::Session;
use crate::system::storage;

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

pub fn run(arguments: &Arguments, global: &Global) -> Result<Code> {
    let (session, id) = (global.session()?, &arguments.id);
    let language =
        attempt::language(&session.settings, arguments.lang.as_deref(), &History::read(&session.home))?;
    let folder = session.workspace.root.join("solutions").join(id);
    let written = starter(&session, id, language)?.write(&folder, arguments.fresh)?;
    if global.json {
        json::print(&json!({
            "problem": id,
            "language": language.language.name(),
            "file": storage::shown(&written.file),
            "created": written.is_new,
            "archived": written.archived.as_deref().map(storage::shown),
        }));
    } else {
        print(&written);
    }
    if written.is_new {
        note_start(&session, [id], language);
    }
    Ok(DONE)
}

pub fn starter(session: &Session, id: &str, language: &Configured) -> Result<Starter> {
    let problem = session.workspace.load(id)?;
    let presentation = Presentation {
        problem: &problem,
        statement: problem.statement()?,
        examples: Illustrated::examples_of(&problem)?,
        languages: std::slice::from_ref(language),
    };
    Starter::new(language, &problem.interface, &presentation.for_starter())
}

/// Tells the history that work on these problems begins, and the user if the language cannot be judged here.
pub fn note_start<'a>(session: &Session, ids: impl IntoIterator<Item = &'a String>, language: &Configured) {
    let event =
        |id: &String| Event::Start { problem: id.clone(), language: language.language.name().to_owned() };
    if let Err(error) = ids.into_iter().try_for_each(|id| history::append(&session.home, event(id))) {
        Page::default().warning(&format!("{error:#}")).eprint();
    }
    if let Err(missing) = session.builder.toolchain(language) {
        Page::default().warning(&format!("{missing:#}")).eprint();
    }
}

fn print(written: &Written) {
    let (mut page, file) = (Page::default(), storage::shown(&written.file));
    if let Some(archived) = &written.archived {
        page.line(PLAIN, format!("Kept the earlier attempt as {}", storage::shown(archived)));
    }
    if written.is_new {
        page.put(PLAIN, "Wrote ").line(BOLD, &file);
    } else {
        page.put(BOLD, &file).line(PLAIN, " is there already, and is unchanged.");
        page.line(PLAIN, "To begin again and keep it, add --fresh.");
    }
    page.put(DIM, "Judge each save: ").line(PLAIN, format!("judge watch {}", quoted(&file))).print();
}
