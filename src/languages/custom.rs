//! A language that `judge.toml` adds with a compile and a run command. Its files are stdin/stdout programs.

use std::fs;

use super::toolchain::output_of;
use super::{BuildError, Job, Probe, Target, Toolchain, ToolchainError, find_program};
use crate::system::Command;

pub fn probe(probe: &Probe) -> Result<Toolchain, ToolchainError> {
    let commands = &probe.overrides.commands;
    let mut toolchain = Toolchain { version: commands.run.join(" "), ..Toolchain::default() };
    for name in commands.programs() {
        let program = find_program(name).ok_or_else(|| ToolchainError(format!("no `{name}` on PATH")))?;
        // There is no common way to ask for a version, so the program's age stands in for one.
        let changed = program.metadata().and_then(|file| file.modified()).ok();
        toolchain.facts.insert(name.clone(), format!("{changed:?}"));
        toolchain.program = program;
    }
    Ok(toolchain)
}

pub fn build(job: &Job) -> Result<Command, BuildError> {
    debug_assert!(matches!(job.target, Target::Program));
    let commands = &job.overrides.commands;
    fs::write(job.folder.join(&job.source.name), &job.source.text)?;
    if !commands.compile.is_empty() {
        let finished = job.tools.run(&filled(&commands.compile, job)?, job.folder)?;
        if !finished.exit.success() {
            return Err(BuildError::Compile(
                output_of(&finished).replace(&format!("{}/", job.folder.display()), ""),
            ));
        }
    }
    let mut command = filled(&commands.run, job)?;
    // An interpreter's library lies beside its `bin` folder, unless that is the user's own `~/bin`.
    let real = fs::canonicalize(&command.program)?;
    let prefix = real.parent().filter(|folder| folder.ends_with("bin")).and_then(|bin| bin.parent());
    let prefix = prefix.filter(|prefix| !std::env::home_dir().is_some_and(|home| home.starts_with(prefix)));
    command.readable.extend(prefix.map(Into::into));
    command.readable.extend(commands.readable.iter().map(Into::into));
    Ok(command.reading(real))
}

fn filled(words: &[String], job: &Job) -> Result<Command, BuildError> {
    let folder = job.folder.to_string_lossy();
    // The file's name goes in last, so that braces in it stay as they are.
    let mut words = words.iter().map(|word| {
        word.replace("{binary}", "{folder}/program")
            .replace("{source}", "{folder}/{name}")
            .replace("{folder}", &folder)
            .replace("{name}", &job.source.name)
    });
    let name = words.next().unwrap_or_default();
    let program = find_program(&name).ok_or_else(|| {
        anyhow::anyhow!(
            "`{name}` is not there to run; correct [language.{}] in judge.toml",
            job.overrides.commands.language
        )
    })?;
    Ok(Command::new(program).args(words))
}
