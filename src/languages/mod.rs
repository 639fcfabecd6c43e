//! The languages, a folder each. Nothing outside this module branches on a language's name.

mod build;
mod c;
mod c_family;
mod comment;
mod cpp;
mod custom;
mod entry;
mod go;
mod java;
mod javascript;
mod lexer;
mod members;
mod outline;
mod python;
mod rust;
mod scripting;
pub mod settings;
mod starter;
mod template;
#[cfg(test)]
mod testing;
mod toolchain;
mod typescript;

use std::path::{Path, PathBuf};

pub use build::{BuildError, BuildTools, Job, Runnable, Source, Target};
pub use comment::commented;
pub use custom::Custom;
pub use entry::{Entry, EntryError, find_entry};
pub use outline::{Declared, Function, Outline};
pub use toolchain::{Overrides, Toolchain, ToolchainError, find_program};

use crate::model::value::Interface;

/// The built-in languages, by name.
pub static BUILT_IN: &[&dyn Language] = &[
    &c::C,
    &cpp::CPP,
    &go::Go,
    &java::Java,
    &javascript::JavaScript,
    &python::Python,
    &rust::Rust,
    &typescript::TypeScript,
];

/// The facts about a language that need no toolchain.
pub struct Descriptor {
    /// As `--lang`, `judge.toml` and the JSON spell it.
    pub name: &'static str,
    /// In lower case, the usual one first.
    pub extensions: &'static [&'static str],
    /// Every program that [`Language::probe`] looks for on `PATH`. A change to one repeats the probe.
    pub programs: &'static [&'static str],
    /// How to get a toolchain, as a sentence.
    pub install: &'static str,
    pub time_factor: f64,
    /// Bytes added to the memory limit for the runtime itself.
    pub memory_allowance: u64,
    pub line_comment: &'static str,
}

/// Why a process died, as its runtime told it on stderr.
#[derive(Debug, PartialEq, Eq)]
pub enum Crash {
    OutOfMemory,
    /// The error with the user's file and line, and no driver frames. Empty if stderr says nothing.
    Error(String),
    /// The file needs what this machine lacks, such as a library, so there is no verdict. The text says how to get it.
    Unsupported(String),
}

pub trait Language: Sync {
    fn descriptor(&self) -> &Descriptor;

    /// What the user wrote to define this language, if it is not built in.
    fn definition(&self) -> String {
        String::new()
    }

    /// Finds the best toolchain and what it can do. The result is remembered between runs.
    fn probe(&self, overrides: &Overrides) -> Result<Toolchain, ToolchainError>;

    /// Lists what a file defines. Broken source gives whatever can be made out.
    fn outline(&self, text: &str) -> Outline;

    /// The user's other files that the build reads, such as local headers, at any depth.
    fn local_files(&self, _source: &Source, _settings: &Overrides) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Builds into `job.folder`.
    fn build(&self, job: &Job) -> Result<Runnable, BuildError>;

    /// Puts the tail of a dead process's stderr in the user's terms.
    fn explain_crash(&self, stderr: &str, source: &Source) -> Crash;

    /// Whether a program's stderr ends in the runtime's report of an uncaught error. It matters where
    /// the runtime then exits with 1 or 2, as a program might by choice.
    fn tells_of_crash(&self, _stderr: &str) -> bool {
        false
    }

    /// The words with which the runtime may begin its report of a crash.
    fn report_openings(&self) -> &[&str] {
        &[]
    }

    /// What a dead process printed, less the runtime's report that [`Self::explain_crash`] rewords.
    fn without_crash_report(&self, prints: &[u8]) -> Vec<u8> {
        let last = |words: &&str| prints.windows(words.len()).rposition(|part| part == words.as_bytes());
        prints[..self.report_openings().iter().filter_map(last).min().unwrap_or(prints.len())].to_vec()
    }

    /// A file that builds and has the right shape, for the user to fill in. Its answer is rejected.
    fn starter(&self, interface: &Interface) -> anyhow::Result<String>;
}

impl dyn Language {
    pub fn name(&self) -> &'static str {
        self.descriptor().name
    }

    /// Whether `spelling` is this language's name or one of its extensions, in any case.
    pub fn is_called(&self, spelling: &str) -> bool {
        let Descriptor { name, extensions, .. } = self.descriptor();
        extensions.iter().chain([name]).any(|known| known.eq_ignore_ascii_case(spelling))
    }

    /// Whether a file's extension is one of this language's.
    pub fn owns(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.descriptor().extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }
}
