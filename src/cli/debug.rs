//! `judge debug`: gives the terminal to a debugger, or writes a program for an IDE.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context as _, Result};

use super::flags::{Input, Target};
use super::output::{Code, Output};
use super::print::screen::{Print, page};
use crate::app::Context;
use crate::app::debug::{self, Chosen, Debugged, Exported, Launch, Origin};
use crate::model::text::case::{answer, input};
use crate::model::text::{BAD, DIM, GOOD, PLAIN, Page};
use crate::model::{Place, Value};
use crate::system::process::run_attached;

#[derive(clap::Args)]
#[command(
    mut_arg("save", |flag| flag.hide(true)),
    mut_arg("time_limit", |flag| flag.hide(true)),
    mut_arg("memory_limit", |flag| flag.hide(true))
)]
pub struct Arguments {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    input: Input,
    /// Write the file and the input as one program that stands alone, for an IDE
    #[arg(long, value_name = "PATH")]
    export: Option<PathBuf>,
    /// Which debugger, where a language has two: gdb, lldb or dlv
    #[arg(long, value_name = "NAME", conflicts_with = "export")]
    debugger: Option<String>,
}

pub fn run(arguments: Arguments, context: &Context, output: &Output) -> Result<Code> {
    let Arguments { mut target, input, export, debugger } = arguments;
    let typed = target.typed_input(input);
    let submission = target.locate(context)?;
    anyhow::ensure!(!submission.save, "`judge debug` saves no case; use `judge run --save`");
    if let Some(path) = export {
        return Ok(match debug::export(context, &submission, &typed) {
            Ok(exported) => output.print(&exported.save(&path)?, write_exported),
            Err(report) => output.report(&report),
        });
    }
    let has_read_stdin = typed.input_file.as_deref() == Some(Path::new("-"));
    let attach = |chosen: &Chosen, launch: Launch| {
        // The line that tells of the build would be drawn over the debugger.
        output.finish();
        announce(chosen, &launch);
        let terminal = has_read_stdin.then(|| File::open("/dev/tty")).transpose();
        let terminal =
            terminal.context("stdin held the input, and the debugger has no terminal; use --input FILE")?;
        let stdin = terminal.map_or_else(Stdio::inherit, Stdio::from);
        // Stdout is kept for the line of JSON.
        let stdout = if output.json { std::io::stderr().into() } else { Stdio::inherit() };
        let name = launch.debugger.name;
        run_attached(&launch.command, launch.folder, stdin, stdout)
            .with_context(|| format!("cannot start {name}"))?;
        Ok(())
    };
    Ok(match debug::debug(context, &submission, &typed, debugger.as_deref(), &attach) {
        Ok(debugged) => output.print(&debugged, write_debugged),
        Err(report) => output.report(&report),
    })
}

fn write_chosen(page: &mut Page, chosen: &Chosen) {
    let words = match chosen.origin {
        Origin::Typed => "Your input:",
        Origin::LastFailure => "The last input that failed:",
        Origin::FirstExample => "There is no failing input to take, so this is the first example:",
    };
    input(page.flow(PLAIN, 0, words).end(), &chosen.input, chosen.expected.as_ref(), Place::Whole);
}

fn announce(chosen: &Chosen, Launch { debugger, stop, .. }: &Launch) {
    let mut page = page();
    write_chosen(&mut page, chosen);
    let place = stop.map_or_else(|| "at the start".to_owned(), |function| format!("in {function}"));
    page.flow(DIM, 0, &format!("{} stops {place}. Try {}.", debugger.name, debugger.help))
        .end()
        .end()
        .eprint();
}

fn write_debugged(page: &mut Page, Debugged { chosen, actual, matches, message }: &Debugged) {
    page.end();
    match (matches, actual, message) {
        (Some(true), ..) => page.line(GOOD, "The answer is right."),
        (Some(false), ..) => page.line(BAD, "The answer is not the expected one."),
        (None, Some(_), _) => page.line(PLAIN, "Nothing says what the answer should be."),
        (None, None, Some(_)) => page.line(BAD, "The run failed."),
        (None, None, None) => page.line(PLAIN, "The run ended with no answer."),
    };
    chosen.expected.iter().for_each(|expected| answer(page, "expected", &chosen.input, expected));
    let label = if matches!(actual, Some(Value::Bytes(_))) { "got" } else { "got     " };
    actual.iter().for_each(|actual| answer(page, label, &chosen.input, actual));
    page.block(PLAIN, 2, message.as_deref().unwrap_or_default(), 30);
}

fn write_exported(page: &mut Page, Exported { chosen, command, path, .. }: &Exported) {
    write_chosen(page, chosen);
    page.line(PLAIN, format!("Wrote {}. Open it in your IDE, or run:", path.as_deref().unwrap_or_default()));
    page.line(PLAIN, format!("  {command}"));
}
