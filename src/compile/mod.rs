//! Turns a source file into something to run, through the cache.

mod probe;
mod workshop;

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::Result;

use crate::language::{BuildError, Job, Runnable, Source, Target, Toolchain};
use crate::process::Command;
use crate::settings::Configured;
use crate::storage::{self, Cache, Held, Key};
use crate::units::MIB;
use workshop::CachedWorkshop;

/// Contest sites stop at 64 KiB or so; this leaves room for a pasted table.
const MAX_SOURCE_BYTES: u64 = 16 * MIB;

pub struct Builder {
    /// The shared entries in use, each checked once a run. They go before the cache, which trims itself.
    shared: Mutex<HashMap<Key, Arc<Held>>>,
    toolchains: Mutex<HashMap<&'static str, Toolchain>>,
    pub cache: Cache,
}

/// A build, which stays in the cache while this lives.
pub struct Program {
    /// Changes with anything that could change what the program does.
    pub key: Key,
    runnable: Runnable,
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
    pub fn new(cache: Cache) -> Self {
        Self { shared: Mutex::default(), toolchains: Mutex::default(), cache }
    }

    pub fn build(
        &self,
        language: &Configured,
        source: &Source,
        target: &Target,
        debug: bool,
    ) -> Result<Program, BuildError> {
        let toolchain = self.toolchain(language)?;
        let tools = Key::new(env!("DRIVERS_FINGERPRINT")).with(language.language.name()).with(format!(
            "{:?}",
            (&toolchain.program, &toolchain.version, &toolchain.facts, &language.settings)
        ));
        let mut key = tools.with(&source.name).with(&source.text).with(format!("{target:?} {debug}"));
        for path in language.language.local_files(source, &language.settings) {
            key = key.with(path.as_os_str().as_encoded_bytes()).with(fs::read(&path).unwrap_or_default());
        }

        let workshop = CachedWorkshop { builder: self, tools };
        let mut needs = Vec::new();
        let hold_needs = |runnable: &Runnable| {
            let in_cache = runnable.command.readable.iter().filter(|path| self.cache.contains(path));
            in_cache
                .map(|path| self.cache.hold_around(path))
                .collect::<Option<_>>()
                .map(|held| needs = held)
                .is_some()
        };
        let built = self.cache.entry(key, hold_needs, |folder| {
            let settings = &language.settings;
            let job =
                Job { source, target, toolchain: &toolchain, settings, debug, folder, workshop: &workshop };
            let mut runnable = language.language.build(&job)?;
            runnable.command.readable.retain(|path| !path.starts_with(folder));
            Ok(runnable)
        });
        let (held, mut runnable) = built.map_err(|error| explained(error, source))?;
        runnable.command.readable.push(held.folder.clone());
        needs.push(held);
        Ok(Program { key, runnable, _held: needs })
    }
}

impl Program {
    /// The command, for a problem whose memory limit is `memory` before any allowance.
    pub fn command(&self, memory: u64) -> Command {
        let (mut command, mib) = (self.runnable.command.clone(), memory.div_ceil(MIB));
        let values = command.environment.iter_mut().map(|(_, value)| value);
        for word in command.arguments.iter_mut().chain(values) {
            if let Some(text) = word.to_str() {
                let text = text.replace("{memory_mib}", &mib.to_string());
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
