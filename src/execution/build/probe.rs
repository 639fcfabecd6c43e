//! Remembers each toolchain for as long as nothing that it depends on changes.

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};

use super::Builder;
use crate::languages::{Configured, Probe, Search, Source, Toolchain, find_program};
use crate::system::Key;

/// A version manager can switch versions in ways that no watched file shows.
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// The variables that version managers and toolchains read.
const VARIABLES: &[&str] = &[
    "PATH",
    "HOME",
    "RUSTUP_TOOLCHAIN",
    "RUSTUP_HOME",
    "PYENV_VERSION",
    "VIRTUAL_ENV",
    "JAVA_HOME",
    "GOROOT",
    "DOTNET_ROOT",
    "PYTHONUSERBASE",
    "PYTHONPATH",
    "RBENV_VERSION",
    "GEM_HOME",
    "GEM_PATH",
];

#[derive(Serialize, Deserialize)]
struct Remembered {
    toolchain: Toolchain,
    stamps: String,
    probed: SystemTime,
}

impl Builder {
    /// The language's toolchain. The error says how to install one.
    pub fn toolchain(&self, language: &Configured) -> Result<Toolchain> {
        let name = (language.language.name, language.overrides.command.clone());
        if let Some(known) = self.toolchains.lock().expect("no holder panics").get(&name) {
            return Ok(known.clone());
        }
        let remembered = self.cache.note(key(language)).and_then(|note| serde_json::from_slice(&note).ok());
        let toolchain = match remembered.filter(Remembered::still_holds) {
            Some(remembered) => remembered.toolchain,
            None => self.probe(language)?,
        };
        self.toolchains.lock().expect("no holder panics").insert(name, toolchain.clone());
        Ok(toolchain)
    }

    /// The language set up for a toolchain of another make, if one is installed.
    pub fn alternative(&self, language: &Configured) -> Result<Option<Configured>> {
        let others_than = language.language.other_programs;
        let others = others_than(&self.toolchain(language)?);
        let configured = |name: &&str| {
            find_program(name)?;
            let mut other = language.clone();
            other.overrides.command = Some((*name).to_owned());
            // On macOS, `g++` is one more name of Clang.
            self.toolchain(&other).is_ok_and(|found| others_than(&found) != others).then_some(other)
        };
        Ok(others.iter().find_map(configured))
    }

    /// Looks for the toolchain afresh.
    pub fn probe(&self, language: &Configured) -> Result<Toolchain> {
        let known = language.language;
        let found = language.language.probe(&Probe { overrides: &language.overrides, cancel: &self.cancel });
        // A probe takes a trial that fails for a missing feature, so what a cancelled one found is false.
        self.cancel.check()?;
        let toolchain = found
            .map_err(|missing| anyhow!("no toolchain for {}: {missing}. {}", known.name, known.install))?;
        let remembered = Remembered { stamps: stamps(&toolchain), toolchain, probed: SystemTime::now() };
        self.cache.keep_note(key(language), &serde_json::to_vec(&remembered)?);
        Ok(with_libraries(language, remembered.toolchain, None))
    }
}

/// The toolchain with the libraries that are installed now, as seen from `source` and the current folder.
pub(super) fn with_libraries(
    language: &Configured,
    toolchain: Toolchain,
    source: Option<&Source>,
) -> Toolchain {
    let libraries = language.language.libraries(&Search::new(&toolchain, &language.overrides, source));
    Toolchain { libraries, ..toolchain }
}

/// Changes when a library is installed, replaced or removed. A build may also quote its install command.
pub(super) fn library_stamps(toolchain: &Toolchain) -> String {
    toolchain
        .libraries
        .iter()
        .map(|library| library.place.as_deref().map_or(library.install.clone(), stamp))
        .collect()
}

impl Remembered {
    fn still_holds(&self) -> bool {
        self.probed.elapsed().is_ok_and(|age| age < KEPT_FOR) && stamps(&self.toolchain) == self.stamps
    }
}

fn key(language: &Configured) -> Key {
    let known = language.language;
    let names = known.programs.iter().copied().chain(language.overrides.command.as_deref());
    let found: String = names.filter_map(find_program).map(|path| stamp(&path)).collect();
    let variables: Vec<_> = VARIABLES.iter().map(std::env::var_os).collect();
    let asked = format!("{:?}", (known.name, &language.overrides, variables));
    Key::new("toolchain").with(env!("DRIVERS_FINGERPRINT")).with(asked).with(found)
}

fn stamps(toolchain: &Toolchain) -> String {
    toolchain.watched.iter().chain([&toolchain.program]).map(|path| stamp(path)).collect()
}

fn stamp(path: &Path) -> String {
    let state = path.metadata().ok().map(|file| (file.ino(), file.len(), file.ctime(), file.ctime_nsec()));
    format!("{path:?}{state:?}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::settings::Settings;
    use crate::system::Cancel;
    use crate::system::storage::Cache;

    #[test]
    fn what_a_cancelled_probe_found_is_not_remembered() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("judge.toml");
        // This probe starts no process, so it finds its program in spite of the token.
        std::fs::write(&file, "[language.shell]\nrun = 'sh {source}'").unwrap();
        let language = Settings::load(&[&file]).unwrap().language("shell").unwrap().clone();
        for is_cancelled in [true, false] {
            let builder = Builder::new(Cache::new(folder.path().join("cache"), u64::MAX), Cancel::default());
            if is_cancelled {
                builder.cancel.cancel();
            }
            assert_eq!(builder.toolchain(&language).is_err(), is_cancelled);
            assert_eq!(builder.cache.note(key(&language)).is_none(), is_cancelled);
        }
    }
}
