//! Runs one input under the language's debugger. Files in a temporary folder stand for the usual channels, so the
//! debugger can start the program again and again.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::build::Builder;
use super::driver::board::{self, Board, SERVING};
use super::fault::Fault;
use super::setup::Setup;
use super::stdio;
use crate::languages::debugger::{BOARD, Debugger, INPUT, MARK, OUTPUT, REQUEST, Session};
use crate::languages::{Configured, Entry, Function};
use crate::model::units::GIB;
use crate::model::value::wire::{Reader, write_input};
use crate::model::{Interface, Value};
use crate::system::process::Exceeded;
use crate::system::{Command, storage};

/// What a runtime that must be told the size of its heap gets at least.
const HEAP_BYTES: u64 = 2 * GIB;

/// What `$OUTPUT_PATH` names, where some sites' programs write their answer.
const ANSWER: &str = "judge-answer";

/// A debugger that is ready to start.
pub struct Launch<'a> {
    pub debugger: &'static Debugger,
    pub command: Command,
    /// Where to run it.
    pub folder: &'a Path,
    /// The function that it stops in, unless the file is a script.
    pub stop: Option<&'a str>,
}

/// None if the session ended before there was either.
pub type Answer = Option<Result<Value, Box<Fault>>>;

pub struct Debugging<'a> {
    builder: &'a Builder,
    language: &'a Configured,
    debugger: &'static Debugger,
    program: PathBuf,
}

impl<'a> Debugging<'a> {
    /// Finds the debugger of that name, or else the best one.
    pub fn find(builder: &'a Builder, language: &'a Configured, wanted: Option<&str>) -> Result<Self> {
        let (name, toolchain) = (language.language.name, builder.toolchain(language)?);
        let mut known: Vec<_> = language.language.debuggers.iter().collect();
        let names = known.iter().map(|debugger| debugger.name).collect::<Vec<_>>().join(" or ");
        let export = language.language.exporter.as_ref();
        anyhow::ensure!(
            !known.is_empty(),
            "the judge knows no debugger for {name}; {}try prints and `judge run`",
            export.map_or("", |_| "write a program for your IDE with --export PATH, or ")
        );
        known.retain(|debugger| wanted.is_none_or(|wanted| wanted == debugger.name));
        anyhow::ensure!(!known.is_empty(), "for {name}, --debugger takes {names}");
        // There gdb needs a signature, and does not run on ARM.
        known.sort_by_key(|debugger| cfg!(target_os = "macos") && debugger.name == "gdb");
        let found = known.iter().find_map(|&debugger| Some((debugger, (debugger.find)(&toolchain)?)));
        let (debugger, program) = found.ok_or_else(|| {
            let choices: Vec<_> = known.iter().map(|debugger| debugger.install).collect();
            anyhow!(
                "there is no debugger for {name}; install {}, or write a program for your IDE with --export PATH",
                choices.join(" or ")
            )
        })?;
        Ok(Self { builder, language, debugger, program })
    }

    /// `attach` runs the debugger to its end: twice for a round trip.
    pub fn run(
        &self,
        setup: &Setup,
        input: &[Value],
        attach: &dyn Fn(Launch) -> Result<()>,
    ) -> Result<Answer> {
        if let Some([there, back]) = &setup.halves {
            return match self.run(there, input, attach)? {
                Some(Ok(text)) if !matches!(text, Value::Other(_)) => self.run(back, &[text], attach),
                other => Ok(other),
            };
        }
        let program = self.builder.build_for_debugger(
            self.language,
            &setup.source,
            &setup.target(),
            setup.has_checks,
        )?;
        let temporary = tempfile::Builder::new().prefix("judge-debug-").tempdir();
        let temporary = temporary.context("cannot create a temporary folder; check TMPDIR")?;
        let folder = temporary.path();
        let board = write_channels(setup, input, folder)?;

        let (command, stop) =
            (program.command(setup.limits.memory.max(HEAP_BYTES)), first_called(setup, input));
        let is_program = board.is_none();
        let session =
            Session { command: &command, source: &setup.source, stop: stop.as_ref(), is_program, folder };
        let start = Command { environment: command.environment.clone(), ..Command::new(&self.program) };
        let command =
            (self.debugger.start)(start.env(MARK, "1").env("OUTPUT_PATH", folder.join(ANSWER)), &session)?;
        attach(Launch {
            debugger: self.debugger,
            command,
            folder,
            stop: stop.as_ref().map(|own| &*own.symbol),
        })?;

        let Some(board) = board else {
            let is_written = |name: &&str| folder.join(name).metadata().is_ok_and(|file| file.len() > 0);
            let mut names = setup.files.output.as_deref().into_iter().chain([ANSWER, OUTPUT]);
            let Some(name) = names.find(is_written) else { return Ok(None) };
            let text = storage::read_bytes(&folder.join(name), setup.limits.output);
            let too_long = |_| Fault::past(Exceeded::Output, &setup.limits);
            return Ok(Some(text.map(|text| stdio::answer(setup, text)).map_err(too_long)));
        };
        let header = board.header()?;
        let records = if (header.stage, header.step) == (SERVING, 3) { board.records()? } else { Vec::new() };
        Ok(board::read_record(&mut Reader::new(&records), setup, input).ok().map(|run| run.result))
    }
}

/// Gives a driver's board, or none for a program.
fn write_channels(setup: &Setup, input: &[Value], folder: &Path) -> Result<Option<Board>> {
    if setup.entry.is_none() {
        let stdin = stdio::stdin(setup, input);
        setup.files.write(folder, &stdin)?;
        fs::write(folder.join(INPUT), stdin)?;
        fs::write(folder.join(OUTPUT), "")?;
        return Ok(None);
    }
    let mut case = Vec::new();
    write_input(&mut case, &setup.interface, input);
    let head = [1, u32::try_from(case.len())?].map(u32::to_le_bytes);
    fs::write(folder.join(REQUEST), [head.as_flattened(), &case].concat())?;
    let board = Board::in_file(fs::File::create_new(folder.join(BOARD))?, setup.limits.output)?;
    board.rewind()?;
    Ok(Some(board))
}

/// The first of the user's functions that runs on this input.
fn first_called(setup: &Setup, input: &[Value]) -> Option<Function> {
    match (&setup.called, &setup.interface) {
        (Some(Entry::Function(function)), _) => Some(function.clone()),
        (Some(Entry::Class { constructor, methods, .. }), Interface::Class(class)) => {
            let first_method = || {
                let (called, _) = class.calls(input).nth(1)?;
                methods.get(class.methods.iter().position(|method| method.name == called.name)?)
            };
            constructor.as_ref().or_else(first_method).cloned()
        }
        _ => setup.language.main(&setup.source),
    }
}
