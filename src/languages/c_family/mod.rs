//! What C and C++ share: reading source, choosing and running a compiler, and one runtime.

pub mod arguments;
pub mod compiler;
mod crash;
pub mod declarations;
pub mod diagnostics;
pub mod edits;
pub mod files;
pub mod nodes;
pub mod outline;
pub mod probe;
pub mod tokens;
pub mod types;

use std::path::PathBuf;

use super::{
    BuildError, Crash, Descriptor, Job, Language, Outline, Overrides, Runnable, Source, Toolchain,
    ToolchainError,
};
use crate::model::value::Interface;

/// What `#line` calls the user's file, so that no name of theirs needs quoting. `crash.c` knows it too.
const SOLUTION: &str = "judge-solution";

/// What `#line` calls generated code.
const DRIVER: &str = "judge-driver";

/// Put before a name of the user's to keep it apart from the library's. Messages leave it out.
const OWN_PREFIX: &str = "judge_own_";

/// What sets one of the two languages apart.
pub struct Dialect {
    pub descriptor: Descriptor,
    pub requirements: probe::Requirements,
    pub outline: fn(&str) -> Outline,
    pub build: fn(&Job) -> Result<Runnable, BuildError>,
    pub starter: fn(&Interface) -> anyhow::Result<String>,
}

impl Language for Dialect {
    fn descriptor(&self) -> &Descriptor {
        &self.descriptor
    }

    fn probe(&self, overrides: &Overrides) -> Result<Toolchain, ToolchainError> {
        probe::probe(overrides, &self.requirements)
    }

    fn outline(&self, text: &str) -> Outline {
        (self.outline)(text)
    }

    fn local_files(&self, source: &Source, overrides: &Overrides) -> Vec<PathBuf> {
        files::local_files(source, overrides)
    }

    fn build(&self, job: &Job) -> Result<Runnable, BuildError> {
        (self.build)(job)
    }

    fn explain_crash(&self, stderr: &str, source: &Source) -> Crash {
        crash::explain(stderr, source)
    }

    fn tells_of_crash(&self, stderr: &str) -> bool {
        crash::is_reported(stderr)
    }

    fn without_crash_report(&self, prints: &[u8]) -> Vec<u8> {
        crash::without_report(prints)
    }

    fn starter(&self, interface: &Interface) -> anyhow::Result<String> {
        (self.starter)(interface)
    }
}
