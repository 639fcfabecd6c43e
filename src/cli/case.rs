//! `judge case add` and `judge case list`.

use anyhow::{Result, ensure};
use serde_json::json;

use super::flags::{Global, Input};
use super::{Code, DONE};
use crate::cli::print::{BOLD, DIM, PLAIN, Page, json};
use crate::judging::jury::Jury;
use crate::model::units;
use crate::model::value::Value;
use crate::practice::mock;
use crate::problems::{Among, Case, Example, Problem, Saved, Typed, is_open_group};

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

pub fn run(command: Command, global: &Global) -> Result<Code> {
    let session = global.session()?;
    match command {
        Command::Add { id, input, name } => {
            let problem = session.workspace.load(&id)?;
            let typed = Typed::from(input).read(&problem)?;
            let can_answer = typed.expected.is_some() || problem.reference.is_some();
            ensure!(can_answer, "{id} has no reference to give the answer; pass --expected VALUE");
            let (mut inputs, mut answers) =
                Jury::build(&session, &problem)?.approve(&[&Case::typed(typed.clone())], vec![typed])?;
            let example = Example { input: inputs.remove(0), expected: answers.pop() };
            let saved = problem.save(name.as_deref(), &example, Among::All)?;
            print_saved(&problem, &example, &saved, global.json);
        }
        Command::List { id } => {
            list(&session.workspace.load(&id)?, mock::sealed(&session.home).contains(&id), global.json)?;
        }
    }
    Ok(DONE)
}

fn print_saved(problem: &Problem, example: &Example, saved: &Saved, as_json: bool) {
    if as_json {
        let mut line = json::saved(saved);
        line["problem"] = json!(problem.id);
        line["input"] = json::input(&problem.interface, &example.input);
        line["expected"] = json!(example.expected);
        return json::print(&line);
    }
    let outcome = match saved {
        Saved::Added(file) => format!("Added to {file}:"),
        Saved::Duplicate(place) => format!("Not added, since it is a case already, at {place}:"),
    };
    Page::default().line(PLAIN, outcome).line(PLAIN, format!("  {}", in_brief(problem, example))).print();
}

fn list(problem: &Problem, is_sealed: bool, as_json: bool) -> Result<()> {
    let mut page = Page::default();
    let mut groups = problem.listed()?;
    groups.retain(|group| !is_sealed || is_open_group(&group.name));
    for group in &groups {
        page.put(BOLD, &group.name)
            .line(DIM, format!("  {}", units::counted(group.cases.len() as u64, "case")));
        for case in &group.cases {
            let example = case.load()?;
            if as_json {
                let input = json::input(&problem.interface, &example.input);
                let (name, place, expected) = (&case.name, case.place(), example.expected);
                json::print(
                    &json!({ "group": group.name, "name": name, "place": place, "input": input, "expected": expected }),
                );
            } else {
                page.put(PLAIN, format!("  {}", in_brief(problem, &example)));
                page.line(DIM, case.name.as_ref().map(|name| format!("  {name}")).unwrap_or_default());
            }
        }
    }
    if groups.is_empty() {
        page.line(PLAIN, format!("{0} has no listed cases; add one with `judge case add {0}`.", problem.id));
    }
    if !as_json {
        page.print();
    }
    Ok(())
}

fn in_brief(problem: &Problem, example: &Example) -> String {
    let answer = example.expected.as_ref().map_or_else(|| "the reference's answer".to_owned(), Value::brief);
    format!("{} → {answer}", problem.interface.brief(&example.input))
}
