//! Finds the real interpreter, past any shim, and the folders that it reads.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::languages::toolchain::ask;
use crate::languages::{Overrides, Toolchain, ToolchainError};
use crate::system::process::Command;

/// The user's usual Python comes first, since it has their libraries.
pub const PROGRAMS: &[&str] =
    &["python3", "python", "python3.14", "python3.13", "python3.12", "python3.11", "python3.10", "python3.9"];
const OLDEST: (u32, u32) = (3, 9);

#[derive(Deserialize)]
struct Description {
    program: PathBuf,
    version: String,
    number: (u32, u32),
    readable: Vec<String>,
    libraries: Vec<String>,
}

pub fn probe(overrides: &Overrides) -> Result<Toolchain, ToolchainError> {
    let mut first_fault = None;
    for program in overrides.candidates(PROGRAMS)? {
        match describe(&program) {
            Ok(toolchain) => return Ok(toolchain),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    Err(first_fault.unwrap_or_else(|| ToolchainError("no `python3` on PATH".to_owned())))
}

fn describe(program: &Path) -> Result<Toolchain, ToolchainError> {
    let answer = ask(&Command::new(program).args(["-E", "-c", include_str!("probe.py")]))?;
    let found: Description = (answer.lines().find_map(|line| serde_json::from_str(line).ok()))
        .ok_or_else(|| ToolchainError(format!("{} is not a Python interpreter", program.display())))?;
    if found.number < OLDEST {
        return Err(ToolchainError(format!("{} is {}, which is too old", program.display(), found.version)));
    }
    let facts = [("readable", found.readable), ("libraries", found.libraries)];
    Ok(Toolchain {
        libraries: Vec::new(),
        program: found.program,
        version: found.version,
        facts: facts.into_iter().map(|(name, folders)| (name.to_owned(), folders.join("\n"))).collect(),
        watched: Vec::new(),
    })
}

/// The folders that the probe listed as `fact`.
pub fn folders<'a>(toolchain: &'a Toolchain, fact: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    toolchain.facts.get(fact).into_iter().flat_map(|folders| folders.lines())
}
