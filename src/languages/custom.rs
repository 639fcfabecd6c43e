//! A language that `judge.toml` adds with a compile and a run command. Its files are stdin/stdout programs.

use std::fs;

use anyhow::bail;

use super::{
    BuildError, Crash, Descriptor, Job, Language, Outline, Overrides, Runnable, Source, Target, Toolchain,
    ToolchainError, find_program,
};
use crate::model::value::Interface;
use crate::system::process::Command;

pub struct Custom {
    descriptor: Descriptor,
    compile: Vec<String>,
    run: Vec<String>,
    readable: Vec<String>,
}

impl Custom {
    /// The commands are lists of words, in which `{source}`, `{binary}` and `{folder}` stand for paths.
    pub fn new(
        name: &str,
        extensions: &[String],
        compile: Vec<String>,
        run: Vec<String>,
        readable: Vec<String>,
    ) -> Self {
        let leak = |text: &str| -> &'static str { text.to_owned().leak() };
        let programs =
            [compile.first(), run.first()].into_iter().flatten().filter(|word| !word.contains('{'));
        let descriptor = Descriptor {
            name: leak(name),
            extensions: Vec::from_iter(extensions.iter().map(|known| leak(known.trim_start_matches('.'))))
                .leak(),
            programs: Vec::from_iter(programs.map(|program| leak(program))).leak(),
            install: "Install it, or correct its commands in judge.toml.",
            time_factor: 1.0,
            memory_allowance: 0,
            line_comment: "#",
        };
        Self { descriptor, compile, run, readable }
    }

    fn command(&self, words: &[String], job: &Job) -> Result<Command, BuildError> {
        let folder = job.folder.to_string_lossy();
        // The file's name goes in last, so that braces in it stay as they are.
        let mut filled = words.iter().map(|word| {
            word.replace("{binary}", "{folder}/program")
                .replace("{source}", "{folder}/{name}")
                .replace("{folder}", &folder)
                .replace("{name}", &job.source.name)
        });
        let name = filled.next().unwrap_or_default();
        let program = find_program(&name).ok_or_else(|| {
            anyhow::anyhow!(
                "`{name}` is not there to run; correct [language.{}] in judge.toml",
                self.descriptor.name
            )
        })?;
        Ok(Command::new(program).args(filled))
    }
}

impl Language for Custom {
    fn descriptor(&self) -> &Descriptor {
        &self.descriptor
    }

    fn definition(&self) -> String {
        format!("{:?}", (&self.compile, &self.run, &self.readable))
    }

    fn probe(&self, _: &Overrides) -> Result<Toolchain, ToolchainError> {
        let mut toolchain = Toolchain { version: self.run.join(" "), ..Toolchain::default() };
        toolchain.facts.insert("commands".to_owned(), self.definition());
        for name in self.descriptor.programs {
            let program = find_program(name).ok_or_else(|| ToolchainError(format!("no `{name}` on PATH")))?;
            // There is no common way to ask for a version, so the program's age stands in for one.
            let changed = program.metadata().and_then(|file| file.modified()).ok();
            toolchain.facts.insert((*name).to_owned(), format!("{changed:?}"));
            toolchain.program = program;
        }
        Ok(toolchain)
    }

    fn outline(&self, _: &str) -> Outline {
        Outline { reads_stdin: true, ..Outline::default() }
    }

    fn build(&self, job: &Job) -> Result<Runnable, BuildError> {
        debug_assert!(matches!(job.target, Target::Program));
        fs::write(job.folder.join(&job.source.name), &job.source.text)?;
        if !self.compile.is_empty() {
            let finished = job.tools.run(&self.command(&self.compile, job)?, job.folder)?;
            if !finished.exit.success() {
                let said = String::from_utf8_lossy(&[finished.stdout, finished.stderr].concat()).into_owned();
                return Err(BuildError::Compile(said.replace(&format!("{}/", job.folder.display()), "")));
            }
        }
        let mut command = self.command(&self.run, job)?;
        // An interpreter's library lies beside its `bin` folder, unless that is the user's own `~/bin`.
        let real = fs::canonicalize(&command.program)?;
        let prefix = real.parent().filter(|folder| folder.ends_with("bin")).and_then(|bin| bin.parent());
        let prefix =
            prefix.filter(|prefix| !std::env::home_dir().is_some_and(|home| home.starts_with(prefix)));
        command.readable.extend(prefix.map(Into::into));
        command.readable.extend(self.readable.iter().map(Into::into));
        Ok(Runnable { command: command.reading(real) })
    }

    fn explain_crash(&self, stderr: &str, _: &Source) -> Crash {
        Crash::Error(stderr.trim().to_owned())
    }

    fn starter(&self, _: &Interface) -> anyhow::Result<String> {
        bail!("there are no starters for {}; create the file yourself", self.descriptor.name)
    }
}
