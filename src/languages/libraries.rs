//! The libraries that sites offer. The real one serves wherever the user has it, and otherwise a stand-in,
//! whose gaps are never the user's verdict. See `docs/libraries.md`.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value as Json, json};

use super::{BuildError, Crash, Job, Library, Overrides, Source, Toolchain, find_program};

/// What a runtime prints, followed by what the file needs, as it ends a run that a stand-in cannot serve.
const MARKER: &str = "\nNo verdict: the file needs ";

impl Library {
    pub(super) fn new(name: &str, install: String, place: Option<PathBuf>) -> Self {
        Self { name: name.to_owned(), found: place.is_some(), install, place }
    }

    /// What follows the name of something that the stand-in lacks.
    fn advice(&self) -> String {
        format!(", which the judge's stand-in for {} lacks. Install the library: {}", self.name, self.install)
    }

    pub(super) fn gap(&self, source: &Source, wanted: &str) -> BuildError {
        source.needs(&format!("{wanted}{}", self.advice()))
    }
}

/// What a language is given to find its libraries. It runs before every build, so it may only look at files.
pub struct Search<'a> {
    pub toolchain: &'a Toolchain,
    pub overrides: &'a Overrides,
    /// The file's folder, then the current one, each followed by those above it.
    pub near: Vec<PathBuf>,
}

impl<'a> Search<'a> {
    pub fn new(toolchain: &'a Toolchain, overrides: &'a Overrides, source: Option<&Source>) -> Self {
        let current = std::env::current_dir().ok();
        let starts = source.and_then(Source::folder).into_iter().chain(current.as_deref());
        Self { toolchain, overrides, near: starts.flat_map(Path::ancestors).map(Path::to_owned).collect() }
    }

    /// `inner` in each of the near folders.
    pub(super) fn near(&self, inner: &'a str) -> impl Iterator<Item = PathBuf> {
        self.near.iter().map(move |folder| folder.join(inner))
    }
}

/// The folders that an environment variable lists.
pub(super) fn env_folders(variable: &str) -> Vec<PathBuf> {
    let folders = std::env::var_os(variable).unwrap_or_default();
    std::env::split_paths(&folders).filter_map(|folder| std::path::absolute(folder).ok()).collect()
}

/// The value of `name=value` in a tool's file of settings.
pub(super) fn setting(file: &Path, name: &str) -> Option<String> {
    let text = std::fs::read_to_string(file).ok()?;
    let mut pairs = text.lines().filter_map(|line| line.split_once('='));
    pairs.rfind(|(key, _)| key.trim() == name).map(|(_, value)| value.trim().to_owned())
}

/// The command that installs a package of Debian's, on a system that has them.
pub(super) fn apt_install(package: &str) -> Option<String> {
    let sudo = if rustix::process::geteuid().is_root() { "" } else { "sudo " };
    find_program("apt-get").map(|_| format!("{sudo}apt-get install -y {package}"))
}

/// What an interpreted runtime needs to know to load each library, and to report a gap in a stand-in.
pub(super) fn for_runtime(job: &Job) -> Json {
    let by_name = |value: fn(&Library) -> Json| -> Map<_, _> {
        job.toolchain.libraries.iter().map(|library| (library.name.clone(), value(library))).collect()
    };
    json!({
        "marker": MARKER,
        "folders": by_name(|library| library.place.as_deref().map(Path::to_string_lossy).into()),
        "advice": by_name(|library| library.advice().into()),
    })
}

/// The gap that a runtime reported as its last words, if it did.
pub(super) fn reported_gap(stderr: &str) -> Option<&str> {
    let (_, wanted) = stderr.trim_end().rsplit_once(MARKER.trim_start())?;
    (!wanted.contains('\n')).then_some(wanted)
}

pub(super) fn explain_gap(stderr: &str, source: &Source) -> Option<Crash> {
    reported_gap(stderr).map(|wanted| Crash::Unsupported(format!("{} needs {wanted}", source.name)))
}
