//! One input under a debugger, or written out with the file as a program for an IDE.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use serde::Serialize;

use super::context::{Context, catch_panic};
use super::event::Event;
use super::last_failure;
use super::report::{Report, Subject};
use super::submission::{Resolved, Selection, Submission, Work};
use crate::execution::debug::Debugging;
pub use crate::execution::debug::Launch;
use crate::execution::{BuildOptions, Runner, Setup, export_program};
use crate::judging::Programs;
use crate::model::text::quoted;
use crate::model::{NamedInput, Value};
use crate::practice::attempt;
use crate::problems::{Case, Typed};
use crate::system::storage;

/// The input to look at.
#[derive(Clone, Serialize)]
pub struct Chosen {
    pub file: String,
    pub problem: Option<String>,
    pub language: Option<&'static str>,
    pub origin: Origin,
    pub input: NamedInput,
    pub expected: Option<Value>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Typed,
    LastFailure,
    FirstExample,
}

/// What a session came to. It is no verdict, since the user may have changed or ended the run.
#[derive(Serialize)]
pub struct Debugged {
    #[serde(flatten)]
    pub chosen: Chosen,
    pub actual: Option<Value>,
    /// None unless both answers are known.
    pub matches: Option<bool>,
    /// What the solution threw, or how the answers differ.
    pub message: Option<String>,
}

#[derive(Serialize)]
pub struct Exported {
    #[serde(flatten)]
    pub chosen: Chosen,
    /// The usual extension of the program's file.
    pub extension: &'static str,
    pub program: String,
    /// The shell command that builds and runs it, with `FILE` for its path until it is saved.
    pub command: String,
    pub path: Option<String>,
}

/// `attach` runs the debugger, with the user's terminal. An error is the report of a file that cannot be run.
pub fn debug(
    context: &Context,
    submission: &Submission,
    typed: &Typed,
    debugger: Option<&str>,
    attach: &dyn Fn(&Chosen, Launch) -> Result<()>,
) -> Result<Debugged, Box<Report>> {
    with_input(context, submission, typed, |resolved, programs, setup, chosen| {
        let debugging = Debugging::find(&resolved.app.environment.builder, resolved.language, debugger)?;
        let input = &chosen.input.values;
        let (actual, mut message) = match debugging.run(setup, input, &|launch| attach(&chosen, launch))? {
            Some(Ok(actual)) => (Some(actual), None),
            Some(Err(fault)) => (None, Some(fault.message)),
            None => (None, None),
        };
        let mut matches = None;
        if let Some((expected, actual)) = chosen.expected.as_ref().zip(actual.as_ref()) {
            let mismatch = programs.compare(None, input, expected, actual)?.err();
            matches = Some(mismatch.is_none());
            message = mismatch.map(|mismatch| mismatch.message).filter(|message| !message.is_empty());
        }
        Ok(Debugged { chosen, actual, matches, message })
    })
}

/// Makes the program, and writes no file.
pub fn export(context: &Context, submission: &Submission, typed: &Typed) -> Result<Exported, Box<Report>> {
    with_input(context, submission, typed, |resolved, _, setup, chosen| {
        let (builder, language) = (&resolved.app.environment.builder, resolved.language);
        let (program, command) =
            export_program(builder, language, setup, &chosen.input, chosen.expected.as_ref())?;
        let extension = attempt::extension(language);
        Ok(Exported { chosen, extension, program, command: command.to_owned(), path: None })
    })
}

impl Exported {
    /// Writes the program to a new file.
    pub fn save(self, path: &Path) -> Result<Self> {
        let (shown, extension) = (storage::shown(path), self.extension);
        ensure!(
            path.extension().is_some_and(|own| own == extension),
            "the program needs a file that ends in .{extension}, such as --export example.{extension}"
        );
        let mut file = match File::create_new(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                bail!("{shown} is there already; remove it, or choose another path")
            }
            other => other.with_context(|| format!("cannot create {shown}; check its folder"))?,
        };
        let written = file.write_all(self.program.as_bytes()).inspect_err(|_| _ = std::fs::remove_file(path));
        written.with_context(|| format!("cannot write {shown}; check the free space"))?;
        let word = if shown.starts_with(['-', '@']) { format!("./{shown}") } else { shown.clone() };
        Ok(Self { command: self.command.replace("FILE", &quoted(&word)), path: Some(shown), ..self })
    }
}

/// Builds the file as a run would, so that its compile errors read the same, and chooses the input.
fn with_input<T>(
    context: &Context,
    submission: &Submission,
    typed: &Typed,
    then: impl FnOnce(&Resolved, &Programs, &Setup, Chosen) -> Result<T>,
) -> Result<T, Box<Report>> {
    let selection = Selection { typed: typed.clone(), ..Selection::default() };
    let work = Work::Run(&selection);
    let error = |error| Subject::of_file(&submission.file, work.mode()).error(error);
    let app = context.open(Some(&submission.file)).map_err(error)?;
    let resolved = submission.resolve(&app, work)?;
    let (built, listed) = resolved.build()?;
    let (Resolved { problem, file, language, .. }, programs) = (&resolved, &built.programs);
    let outcome = catch_panic(|| {
        let first = listed.into_iter().flat_map(|group| group.cases).next();
        let (origin, case) = match first {
            Some(case) if !typed.is_empty() => (Origin::Typed, case),
            first => untyped_case(&resolved, first)?,
        };
        let (mut inputs, mut expected) = programs.approve(&[&case])?;
        let Subject { file: name, problem: id, language: language_name, .. } = built.subject.clone();
        let (input, expected) = (problem.judged.named(inputs.remove(0)), expected.remove(0));
        let chosen = Chosen { file: name, problem: id, language: language_name, origin, input, expected };
        let options = BuildOptions {
            as_program: submission.stdio,
            debug: submission.debug,
            ..problem.build_options(file, language)
        };
        let setup = programs.connect(Setup::build(&app.environment, options)?)?;
        let chosen = if problem.interactor.is_some() {
            with_replies(&resolved, programs, &setup, chosen)?
        } else {
            chosen
        };
        then(&resolved, programs, &setup, chosen)
    });
    outcome.map_err(|error| built.subject.error(error))
}

/// No interactor can wait for a user who steps through the code. So they talk first, and its replies are the input.
fn with_replies(resolved: &Resolved, programs: &Programs, setup: &Setup, chosen: Chosen) -> Result<Chosen> {
    let input = programs.posed(None, chosen.input.values.to_vec(), chosen.expected.as_ref());
    let run = Runner::from(setup.clone().keeping_all_prints()).run_alone(&input)?;
    let replies = run.dialogue.and_then(|dialogue| dialogue.replies());
    let replies =
        replies.context("the dialogue is too long to play again; give a smaller input with --input FILE")?;
    let note = "The input below is what the interactor said in a run just now. It does not follow a changed question.";
    (resolved.app.context.listener)(Event::Note(note.to_owned()));
    let input = chosen.input.interface.named(vec![Value::Bytes(replies.into())]);
    Ok(Chosen { input, expected: None, ..chosen })
}

/// The last failure, else the first example, else the `first` case that may be shown.
fn untyped_case(resolved: &Resolved, first: Option<Case>) -> Result<(Origin, Case)> {
    if let Some(case) = last_failure::recall(resolved) {
        return Ok((Origin::LastFailure, case));
    }
    let case = resolved.problem.examples()?.cases.into_iter().next().or(first);
    let none =
        || anyhow!("nothing has failed and there is no example; give an input as NAME=VALUE or --input FILE");
    Ok((Origin::FirstExample, case.ok_or_else(none)?))
}
