//! Turns a source file into something to run, through the cache.

mod probe;
mod tools;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::languages::{BuildError, Configured, Job, Source, Target, Toolchain};
use crate::model::units::MIB;
use crate::system::storage::{self, Cache, Held, Key};
use crate::system::{Cancel, Command, process};
use tools::CachedTools;

/// Contest sites stop at 64 KiB or so; this leaves room for a pasted table.
const MAX_SOURCE_BYTES: u64 = 16 * MIB;

/// The variable by which a program, or its compiler, tells a judge from its author's machine.
const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

pub struct Builder {
    /// The shared entries in use, each checked once a run. They go before the cache, which trims itself.
    shared: Mutex<HashMap<Key, Arc<Held>>>,
    /// By language and configured command.
    toolchains: Mutex<HashMap<(&'static str, Option<String>), Toolchain>>,
    /// A language for each build that did without a shortcut.
    postponed: Mutex<Vec<&'static str>>,
    /// Told those languages once the work is done. Without it, nothing is postponed.
    pub afterwards: Option<Afterwards>,
    pub cache: Cache,
    pub cancel: Cancel,
}

type Afterwards = Box<dyn Fn(&str) + Send + Sync>;

impl Drop for Builder {
    fn drop(&mut self) {
        let mut languages = std::mem::take(self.postponed.get_mut().unwrap_or_else(PoisonError::into_inner));
        languages.dedup();
        self.afterwards.iter().for_each(|then| languages.iter().for_each(|language| then(language)));
    }
}

/// A build, which stays in the cache while this lives.
pub struct Program {
    /// Changes with anything that could change what the program does.
    pub key: Key,
    pub folder: PathBuf,
    command: Command,
    _held: Vec<Held>,
}

pub fn read_source(path: &Path) -> Result<Source> {
    Ok(Source {
        text: storage::decode_lossily(&storage::read_bytes(path, MAX_SOURCE_BYTES)?),
        name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        path: Some(std::path::absolute(path)?),
    })
}

impl Builder {
    pub fn new(cache: Cache, cancel: Cancel) -> Self {
        let (shared, toolchains, postponed) = Default::default();
        Self { shared, toolchains, postponed, afterwards: None, cache, cancel }
    }

    /// Whether a build may do without a shortcut. One pays for itself from the third build on.
    fn postpone(&self, language: &'static str) -> bool {
        let mut postponed = self.postponed.lock().expect("no holder panics");
        let may = self.afterwards.is_some() && postponed.len() < 2;
        postponed.extend(may.then_some(language));
        may
    }

    pub fn build(
        &self,
        language: &Configured,
        source: &Source,
        target: &Target,
        debug: bool,
    ) -> Result<Program, BuildError> {
        self.build_as(language, source, target, debug, false)
    }

    pub fn build_for_debugger(
        &self,
        language: &Configured,
        source: &Source,
        target: &Target,
        debug: bool,
    ) -> Result<Program, BuildError> {
        self.build_as(language, source, target, debug, true)
    }

    /// Gives `work` a job for each target, in a folder that is not kept.
    pub fn with_jobs<T>(
        &self,
        language: &Configured,
        source: &Source,
        targets: &[Target],
        work: impl FnOnce(&[Job]) -> Result<T, BuildError>,
    ) -> Result<T, BuildError> {
        let ((toolchain, tools), folder) = (&self.tools(language, source)?, tempfile::tempdir()?);
        let (overrides, folder) = (&language.overrides, folder.path());
        let job = |target| Job {
            source,
            target,
            toolchain,
            overrides,
            debug: false,
            for_debugger: false,
            folder,
            tools,
        };
        work(&targets.iter().map(job).collect::<Vec<_>>())
    }

    fn tools(&self, language: &Configured, source: &Source) -> Result<(Toolchain, CachedTools<'_>)> {
        let toolchain = probe::with_libraries(language, self.toolchain(language)?, Some(source));
        let key = Key::new(env!("DRIVERS_FINGERPRINT")).with(language.language.name).with(format!(
            "{:?}",
            (&toolchain.program, &toolchain.version, &toolchain.facts, &language.overrides)
        ));
        Ok((toolchain, CachedTools { builder: self, toolchain_key: key, language: language.language.name }))
    }

    fn build_as(
        &self,
        language: &Configured,
        source: &Source,
        target: &Target,
        debug: bool,
        for_debugger: bool,
    ) -> Result<Program, BuildError> {
        let (toolchain, tools) = self.tools(language, source)?;
        let mut key =
            tools.toolchain_key.with(&source.name).with(&source.text).with(format!("{target:?} {debug}"));
        if for_debugger {
            key = key.with("for a debugger").with(source.full_name());
        }
        // A runtime may be told the size of its stack.
        key = key.with(process::stack_bytes().to_le_bytes());
        key = key.with(probe::library_stamps(&toolchain));
        for path in language.language.local_files(source, &language.overrides) {
            key = key.with(path.as_os_str().as_encoded_bytes()).with(fs::read(&path).unwrap_or_default());
        }

        let mut needs = Vec::new();
        let hold_needs = |command: &Command| {
            let in_cache = command.readable.iter().filter(|path| self.cache.contains(path));
            in_cache
                .map(|path| self.cache.hold_around(path))
                .collect::<Option<_>>()
                .map(|held| needs = held)
                .is_some()
        };
        let built = self.entry(key, hold_needs, |folder| {
            let overrides = &language.overrides;
            let job = Job {
                source,
                target,
                toolchain: &toolchain,
                overrides,
                debug,
                for_debugger,
                folder,
                tools: &tools,
            };
            let mut command = language.language.build(&job)?;
            command.readable.retain(|path| !path.starts_with(folder));
            Ok(command.env(ONLINE_JUDGE, "1"))
        });
        let (held, mut command) = built.map_err(|error| explained(error, source))?;
        let folder = held.folder.clone();
        command.readable.push(folder.clone());
        needs.push(held);
        Ok(Program { key, folder, command, _held: needs })
    }

    /// A build may pass over a step that failed, so one that was cancelled midway is never kept.
    fn entry<T: Serialize + DeserializeOwned>(
        &self,
        key: Key,
        usable: impl FnMut(&T) -> bool,
        make: impl FnOnce(&Path) -> Result<T, BuildError>,
    ) -> Result<(Held, T), BuildError> {
        self.cache.entry(key, usable, |folder| {
            let made = make(folder);
            self.cancel.check().map_err(anyhow::Error::from)?;
            made
        })
    }
}

impl Program {
    /// The command, for a problem whose memory limit is `memory` before any allowance.
    pub fn command(&self, memory: u64) -> Command {
        let (mut command, mib) = (self.command.clone(), memory.div_ceil(MIB));
        let values = command.environment.iter_mut().map(|(_, value)| value);
        for word in command.arguments.iter_mut().chain(values) {
            if let Some(text) = word.to_str() {
                let text = text.replace("{memory_mib}", &mib.to_string());
                let text = text.replace("{memory_hex}", &format!("{memory:x}"));
                *word = text.replace("{young_mib}", &(mib / 16).clamp(1, 16).to_string()).into();
            }
        }
        command
    }
}

/// Adds the causes that a compiler's own message hides.
fn explained(error: BuildError, source: &Source) -> BuildError {
    let BuildError::Compile(message) = error else { return error };
    let quotes_source = |text: &str| source.text.contains(text);
    if ["No space left on device", "Disk quota exceeded"]
        .iter()
        .any(|full| message.contains(full) && !quotes_source(full))
    {
        return anyhow::anyhow!("the disk is full, so {} cannot be built; free some space", source.name)
            .into();
    }
    let is_blamed = |line: usize| {
        let ends_number = |(at, found): (usize, &str)| {
            !message[at + found.len()..].starts_with(|c: char| c.is_ascii_digit())
        };
        [":", "line ", "("]
            .iter()
            .any(|before| message.match_indices(&format!("{before}{line}")).any(ends_number))
    };
    let pasted = source.text.lines().zip(1..).find_map(|(text, line)| {
        let culprit = storage::pasted_debris(text).filter(|_| is_blamed(line))?;
        Some(format!("{}\nLine {line} of {} holds {culprit}.", message.trim_end(), source.name))
    });
    BuildError::Compile(pasted.unwrap_or(message))
}
