//! What a language is given to build a solution, and what it gives back.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Entry, Overrides, Toolchain};
use crate::model::value::Interface;
use crate::system::process::{Command, Finished};

/// A solution file, decoded: UTF-8 with `\n` line ends and no byte-order mark.
#[derive(Debug, Clone)]
pub struct Source {
    /// Where it lies, as an absolute path. A bundled file lies nowhere.
    pub path: Option<PathBuf>,
    /// What messages call it: the file's name, without its folder.
    pub name: String,
    pub text: String,
}

#[derive(Debug)]
pub enum Target<'a> {
    /// Build a driver around the entry.
    Driver {
        interface: &'a Interface,
        entry: &'a Entry,
        /// The argument to answer with after the call, in an in-place problem.
        in_place: Option<usize>,
    },
    /// Build the file as the stdin/stdout program that it is.
    Program,
}

pub struct Job<'a> {
    pub source: &'a Source,
    pub target: &'a Target<'a>,
    pub toolchain: &'a Toolchain,
    pub overrides: &'a Overrides,
    /// Whether to add sanitizers and overflow checks.
    pub debug: bool,
    /// An empty folder in the cache. It keeps this path, and whatever is left in it.
    pub folder: &'a Path,
    pub tools: &'a dyn BuildTools,
}

/// The services of the build cache.
pub trait BuildTools: Sync {
    /// Runs a compiler in `folder`, under limits. Passing one is the file's compile error.
    fn run(&self, command: &Command, folder: &Path) -> Result<Finished, BuildError>;

    /// A folder that `make` fills once for all builds with this toolchain, settings and `name`: a
    /// precompiled header or runtime. One that a solution needs as it runs goes in `command.readable`.
    fn shared(
        &self,
        name: &str,
        make: &dyn Fn(&Path) -> Result<(), BuildError>,
    ) -> Result<PathBuf, BuildError>;

    /// A folder in which a compiler keeps a cache of its own.
    fn compiler_cache(&self, name: &str) -> Result<PathBuf, BuildError>;
}

/// A finished build.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Runnable {
    /// `{memory_mib}` in an argument or a variable stands for the problem's memory limit, without
    /// the language's allowance, and `{young_mib}` for a young generation in proportion to it.
    pub command: Command,
}

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// The file's fault, and so its verdict. The message points into the user's file.
    #[error("{0}")]
    Compile(String),
    /// The fault of the machine or the judge, or a toolchain too old for the file.
    #[error(transparent)]
    Cannot(#[from] anyhow::Error),
}

impl From<std::io::Error> for BuildError {
    fn from(error: std::io::Error) -> Self {
        Self::Cannot(error.into())
    }
}
