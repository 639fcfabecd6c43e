//! Finding compilers and interpreters.

use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::system::{Cancel, Command, Finished, Limits, process};

/// What `judge.toml` says about a language.
#[derive(Debug, Clone, Default)]
pub struct Overrides {
    /// The compiler or interpreter to use in place of the best one found.
    pub command: Option<String>,
    /// Passed after the judge's own flags, so they win.
    pub flags: Vec<String>,
    /// For C and C++: folders of headers.
    pub include: Vec<PathBuf>,
    /// For Rust: each crate's name, with what follows that in `Cargo.toml`.
    pub crates: BTreeMap<String, String>,
    pub commands: Commands,
}

/// Those of a language that `judge.toml` adds. In their words, `{source}`, `{binary}` and `{folder}` stand for paths.
#[derive(Debug, Clone, Default)]
pub struct Commands {
    pub language: String,
    pub compile: Vec<String>,
    pub run: Vec<String>,
    pub readable: Vec<String>,
}

impl Commands {
    /// The programs that must be installed, as opposed to built.
    pub(super) fn programs(&self) -> impl Iterator<Item = &String> {
        [self.compile.first(), self.run.first()].into_iter().flatten().filter(|word| !word.contains('{'))
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Toolchain {
    /// The real program, past any shim.
    pub program: PathBuf,
    /// One line for `doctor`. It is part of every cache key, as are `facts`.
    pub version: String,
    /// The part of the version that grows with each release: the 22 of Go 1.22.3.
    pub release: u32,
    /// Whatever else the probe learned, such as the newest standard.
    pub facts: BTreeMap<String, String>,
    /// Files beside `program` whose change, or appearance, repeats the probe.
    #[serde(default)]
    pub watched: Vec<PathBuf>,
    /// Looked for afresh each time, so that installing one takes effect at once.
    #[serde(skip)]
    pub libraries: Vec<Library>,
}

impl Toolchain {
    /// Takes the release from the number after `mark` in `version`, and refuses one before `oldest`.
    pub(super) fn new(
        program: PathBuf,
        version: &str,
        mark: &str,
        oldest: u32,
    ) -> Result<Self, ToolchainError> {
        let digits =
            version.split_once(mark).and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next());
        match digits.and_then(|digits| digits.parse().ok()).filter(|release| *release >= oldest) {
            Some(release) => Ok(Self { program, version: version.to_owned(), release, ..Self::default() }),
            None => Err(ToolchainError(format!("{version} is too old"))),
        }
    }

    /// Empty if the probe did not learn it.
    pub(super) fn fact(&self, name: &str) -> &str {
        self.facts.get(name).map_or("", String::as_str)
    }

    /// Those of `names` that are folders beside the program's `bin`, where a toolchain that is installed
    /// outside the system's folders keeps its libraries.
    pub(super) fn folders(&self, names: &[&str]) -> Vec<PathBuf> {
        let beside = |name: &&str| Some(self.program.ancestors().nth(2)?.join(name));
        names.iter().filter_map(beside).filter(|path| path.is_dir()).collect()
    }
}

/// A library that the sites offer. Where it is not installed, a stand-in offers a part of it.
#[derive(Debug, Clone, Serialize)]
pub struct Library {
    pub name: String,
    pub found: bool,
    /// The shell command that installs it.
    pub install: String,
    /// Its folder, or the header if it is one.
    #[serde(skip)]
    pub place: Option<PathBuf>,
}

/// What is missing, such as "no `javac` on PATH". The caller adds how to install it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ToolchainError(pub String);

/// The executable that a shell would run for `name`.
pub fn find_program(name: &str) -> Option<PathBuf> {
    let is_executable = |path: &PathBuf| {
        path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
    };
    let found = if name.contains('/') {
        Some(PathBuf::from(name)).filter(is_executable)
    } else {
        std::env::split_paths(&std::env::var_os("PATH")?).map(|folder| folder.join(name)).find(is_executable)
    };
    std::path::absolute(found?).ok()
}

/// A tool's stdout, followed by its stderr.
pub fn output_of(finished: &Finished) -> String {
    String::from_utf8_lossy(&[&finished.stdout[..], &finished.stderr].concat()).into_owned()
}

/// What a language is given to find its toolchain.
pub struct Probe<'a> {
    pub overrides: &'a Overrides,
    pub cancel: &'a Cancel,
}

impl Probe<'_> {
    /// The configured command alone, or else those of `usual` that are installed. Never empty.
    pub(super) fn candidates(&self, usual: &[&str]) -> Result<Vec<PathBuf>, ToolchainError> {
        let wanted =
            self.overrides.command.as_deref().map_or_else(|| usual.to_vec(), |command| vec![command]);
        let found: Vec<_> = wanted.iter().copied().filter_map(find_program).collect();
        match (&self.overrides.command, found.is_empty()) {
            (_, false) => Ok(found),
            (Some(command), true) => {
                Err(ToolchainError(format!("`{command}`, named in judge.toml, was not found")))
            }
            (None, true) => Err(ToolchainError(format!("no `{}` on PATH", usual.first().unwrap_or(&"")))),
        }
    }

    /// The first of the candidates.
    pub(super) fn program(&self, usual: &[&str]) -> Result<PathBuf, ToolchainError> {
        Ok(self.candidates(usual)?.remove(0))
    }

    /// The toolchain of the first candidate that passes `examine`, or else the error of the first.
    pub(super) fn first_working(
        &self,
        usual: &[&str],
        examine: impl Fn(PathBuf) -> Result<Toolchain, ToolchainError>,
    ) -> Result<Toolchain, ToolchainError> {
        let mut tried = self.candidates(usual)?.into_iter().map(examine);
        tried.next().expect("there is a candidate").or_else(|error| tried.find_map(Result::ok).ok_or(error))
    }

    /// Runs a quick command of a toolchain, and gives its output.
    pub(super) fn ask(&self, command: &Command) -> Result<String, ToolchainError> {
        const LIMITS: Limits = Limits { time: Duration::from_secs(30), memory: 2 << 30, output: 1 << 20 };
        let failed =
            |reason: &str| ToolchainError(format!("{} does not work: {reason}", command.program.display()));
        // Version managers choose by the current folder, and a remembered answer must hold in every one.
        let finished = process::run_tool(command, Path::new("/"), &LIMITS, self.cancel)
            .map_err(|error| failed(&error.to_string()))?;
        let text = output_of(&finished).trim().to_owned();
        if finished.exit.success() {
            Ok(text)
        } else {
            Err(failed(text.lines().next().unwrap_or("it failed silently")))
        }
    }
}
