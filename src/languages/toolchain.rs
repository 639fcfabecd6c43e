//! Finding compilers and interpreters.

use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::system::process::{self, Command, Limits};

/// What `judge.toml` says about a built-in language.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Overrides {
    /// The compiler or interpreter to use in place of the best one found.
    pub command: Option<String>,
    /// Passed after the judge's own flags, so they win.
    pub flags: Vec<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Toolchain {
    /// The real program, past any shim.
    pub program: PathBuf,
    /// One line for `doctor`. It is part of every cache key, as are `facts`.
    pub version: String,
    /// Whatever else the probe learned, such as the newest standard.
    pub facts: BTreeMap<String, String>,
    /// Files beside `program` whose change, or appearance, repeats the probe.
    pub watched: Vec<PathBuf>,
    pub libraries: Vec<Library>,
}

/// A library that the sites offer. Where it is not installed, a stand-in offers a part of it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Library {
    pub name: String,
    pub found: bool,
    /// The shell command that installs it.
    pub install: String,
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

impl Overrides {
    /// The configured command alone, or else those of `usual` that are installed. Never empty.
    pub(super) fn candidates(&self, usual: &[&str]) -> Result<Vec<PathBuf>, ToolchainError> {
        let wanted = self.command.as_deref().map_or_else(|| usual.to_vec(), |command| vec![command]);
        let found: Vec<_> = wanted.iter().copied().filter_map(find_program).collect();
        match (&self.command, found.is_empty()) {
            (_, false) => Ok(found),
            (Some(command), true) => {
                Err(ToolchainError(format!("`{command}`, named in judge.toml, was not found")))
            }
            (None, true) => Err(ToolchainError(format!("no `{}` on PATH", usual.first().unwrap_or(&"")))),
        }
    }
}

/// Runs a short question to a toolchain, and gives its stdout followed by its stderr.
pub(super) fn ask(command: &Command) -> Result<String, ToolchainError> {
    const LIMITS: Limits = Limits { time: Duration::from_secs(30), memory: 2 << 30, output: 1 << 20 };
    let failed =
        |reason: &str| ToolchainError(format!("{} does not work: {reason}", command.program.display()));
    // Version managers choose by the current folder, and a remembered answer must hold in every one.
    let finished = process::run_tool(command, Path::new("/"), &LIMITS, &Default::default())
        .map_err(|error| failed(&error.to_string()))?;
    let text = String::from_utf8_lossy(&[finished.stdout, finished.stderr].concat()).trim().to_owned();
    if finished.exit.success() {
        Ok(text)
    } else {
        Err(failed(text.lines().next().unwrap_or("it failed silently")))
    }
}
