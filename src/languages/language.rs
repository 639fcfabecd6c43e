//! What the rest of the judge sees of a language.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::debugger::Debugger;
use super::export::{Example, Exporter, export};
use super::libraries::{explain_gap, reported_gap};
use super::{
    BuildError, Crash, Function, Job, Library, Outline, Overrides, Probe, Search, Source, StackDump, Starter,
    Toolchain, ToolchainError, custom,
};
use crate::model::Interface;
use crate::system::Command;

/// The method of the same name says what each function does.
pub struct Language {
    /// As `--lang`, `judge.toml` and the JSON spell it.
    pub name: &'static str,
    /// The language whose files it runs on another runtime, when it is asked to. It follows that one in `BUILT_IN`.
    pub variant_of: Option<&'static str>,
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
    /// Whether a debug build finds overflows and bad accesses that pass unnoticed otherwise.
    pub has_debug_checks: bool,
    pub(super) probe: fn(&Probe) -> Result<Toolchain, ToolchainError>,
    pub(super) libraries: fn(&Search) -> Vec<Library>,
    pub(super) build: fn(&Job) -> Result<Command, BuildError>,
    pub(super) outline: fn(&str) -> Outline,
    pub(super) local_files: fn(&Source, &Overrides) -> Vec<PathBuf>,
    pub(super) explain_crash: fn(&str, &Source) -> Crash,
    pub(super) tells_of_crash: fn(&str) -> bool,
    pub(super) without_crash_report: fn(&[u8]) -> Vec<u8>,
    pub stack_dump: Option<StackDump>,
    /// Whether its runtime makes its own stack, which the system's limit does not bind.
    pub has_own_stack: bool,
    /// The programs of another vendor than this toolchain's, under which a file may rightly behave otherwise.
    pub other_programs: fn(&Toolchain) -> Vec<&'static str>,
    /// What the language leaves to the toolchain, as advice for a file whose answer depends on which is used.
    pub unspecified: &'static str,
    pub starter: Option<Starter>,
    /// The best one first.
    pub debuggers: &'static [Debugger],
    /// Whether a program starts in its `main`, and not at its first line.
    pub starts_in_main: bool,
    pub exporter: Option<Exporter>,
}

impl Language {
    /// A language known only by its commands: each file is a whole program, and its stderr is shown as it is.
    pub const DEFAULT: Self = Self {
        name: "",
        variant_of: None,
        extensions: &[],
        programs: &[],
        install: "Install it, or correct its commands in judge.toml.",
        time_factor: 1.0,
        memory_allowance: 0,
        line_comment: "//",
        has_debug_checks: false,
        probe: custom::probe,
        libraries: |_| Vec::new(),
        build: custom::build,
        outline: |_| Outline { reads_stdin: true, ..Outline::default() },
        local_files: |_, _| Vec::new(),
        explain_crash: |stderr, _| Crash::Error(stderr.trim().to_owned()),
        tells_of_crash: |_| false,
        without_crash_report: <[u8]>::to_vec,
        stack_dump: None,
        has_own_stack: false,
        other_programs: |_| Vec::new(),
        unspecified: "",
        starter: None,
        debuggers: &[],
        starts_in_main: true,
        exporter: None,
    };

    /// Finds the best toolchain and what it can do. The result is remembered between runs.
    pub fn probe(&self, probe: &Probe) -> Result<Toolchain, ToolchainError> {
        (self.probe)(probe)
    }

    /// The libraries that sites offer in this language, and where each is installed.
    pub fn libraries(&self, search: &Search) -> Vec<Library> {
        (self.libraries)(search)
    }

    /// Builds into `job.folder`, and gives the command to run. `{memory_mib}` in an argument or a variable stands
    /// for the problem's memory limit, without the allowance, and `{young_mib}` for a young generation to match.
    /// `{memory_hex}` is that limit in bytes, in hexadecimal.
    pub fn build(&self, job: &Job) -> Result<Command, BuildError> {
        (self.build)(job)
    }

    /// Whether `spelling` is this language's name or one of its extensions, in any case.
    pub fn is_called(&self, spelling: &str) -> bool {
        let Language { name, extensions, .. } = self;
        extensions.iter().chain([name]).any(|known| known.eq_ignore_ascii_case(spelling))
    }

    /// Whether a file's extension is one of this language's.
    pub fn owns(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// Lists what a file defines. Broken source gives whatever can be made out.
    pub fn outline(&self, text: &str) -> Outline {
        (self.outline)(text)
    }

    /// Where a program starts.
    pub fn main(&self, source: &Source) -> Option<Function> {
        let mains = self.outline(&source.text).functions.into_iter().filter(|own| own.symbol == "main");
        mains.min_by_key(|main| main.owners.len()).filter(|_| self.starts_in_main)
    }

    /// The user's other files that the build reads, such as local headers, at any depth.
    pub fn local_files(&self, source: &Source, overrides: &Overrides) -> Vec<PathBuf> {
        (self.local_files)(source, overrides)
    }

    /// Puts the tail of a dead process's stderr in the user's terms.
    pub fn explain_crash(&self, stderr: &str, source: &Source) -> Crash {
        explain_gap(stderr, source).unwrap_or_else(|| (self.explain_crash)(stderr, source))
    }

    /// Whether a program's stderr ends in the runtime's report of an uncaught error. It matters where
    /// the runtime then exits with 1 or 2, as a program might by choice.
    pub fn tells_of_crash(&self, stderr: &str) -> bool {
        reported_gap(stderr).is_some() || (self.tells_of_crash)(stderr)
    }

    /// What a dead process printed, less the runtime's report that [`Self::explain_crash`] rewords.
    pub fn without_crash_report(&self, prints: &[u8]) -> Vec<u8> {
        (self.without_crash_report)(prints)
    }

    /// The file and one input as a program that stands alone, with the command that runs it.
    pub fn export(&self, jobs: &[Job], example: &Example) -> Result<(String, &'static str), BuildError> {
        let Language { exporter: Some(exporter), starter: Some(starter), line_comment, .. } = self else {
            return Err(
                anyhow::anyhow!("the judge cannot export {}; try prints and `judge run`", self.name).into()
            );
        };
        Ok((export(exporter, starter, line_comment, jobs, example)?, exporter.command))
    }

    /// A file that builds and has the right shape, for the user to fill in. Its answer is rejected.
    pub fn starter(&self, interface: &Interface) -> anyhow::Result<String> {
        self.require_starter()?.render(interface, false)
    }

    /// The same, for a program that talks with an interactor.
    pub fn interactive_starter(&self) -> anyhow::Result<String> {
        self.require_starter()?.render(&Interface::Stdio, true)
    }

    fn require_starter(&self) -> anyhow::Result<&Starter> {
        let name = self.name;
        self.starter.as_ref().with_context(|| {
            format!("there are no starters for {name}; create the file yourself, or name a `template` in judge.toml")
        })
    }
}
