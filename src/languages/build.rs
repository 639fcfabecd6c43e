//! What a language is given to build a solution, and what it gives back.

use std::path::{Path, PathBuf};
use std::{fs, io};

use include_dir::Dir;

use super::types::{NODES, Node, node};
use super::{Entry, Overrides, Toolchain};
use crate::model::value::{Convention, Relation};
use crate::model::{Interface, Type};
use crate::system::{Command, Finished};

const MAX_LOCAL_FILES: usize = 1000;

/// A solution file, decoded: UTF-8 with `\n` line ends and no byte-order mark.
#[derive(Debug, Clone)]
pub struct Source {
    /// Where it lies, as an absolute path. A bundled file lies nowhere.
    pub path: Option<PathBuf>,
    /// What messages call it: the file's name, without its folder.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn folder(&self) -> Option<&Path> {
        self.path.as_deref()?.parent()
    }

    /// What a debugger should call it, to find it from any folder.
    pub fn full_name(&self) -> String {
        self.path.as_deref().and_then(Path::to_str).unwrap_or(&self.name).to_owned()
    }

    /// The error for a file that needs what this machine lacks, and so gets no verdict.
    pub(super) fn needs(&self, what: &str) -> BuildError {
        anyhow::anyhow!("{} needs {what}", self.name).into()
    }
}

#[derive(Debug)]
pub enum Target<'a> {
    /// Build a driver around the entry.
    Driver { interface: &'a Interface, entry: &'a Entry, reply: Reply },
    /// Build the file as the stdin/stdout program that it is.
    Program,
}

/// What a driver answers with. See `docs/drivers.md`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Reply {
    /// The argument to answer with after the call, in an in-place problem.
    pub in_place: Option<usize>,
    /// Whether the result goes with that argument, as a pair.
    pub with_result: bool,
    /// The kind of the nodes that come as a table, and go back as one with the result.
    pub table: Option<&'static Node>,
}

impl Reply {
    pub fn new(convention: Option<&Convention>, in_place: Option<usize>) -> Self {
        let Some(Convention { parameters, result, table, .. }) = convention else {
            return Self { in_place, ..Self::default() };
        };
        let prefix = result.related(Relation::PrefixOf);
        let in_place = parameters.iter().position(|part| Some(part.name.as_str()) == prefix);
        Self { in_place, with_result: in_place.is_some(), table: table.as_ref().and_then(node) }
    }

    /// Whether `ty` is a node of the table, or an array of them.
    pub(super) fn is_in_table(self, ty: &Type) -> bool {
        self.table.is_some() && self.table == node(ty.innermost())
    }

    /// The problem's own kind of `Node`, if it has one.
    pub(super) fn site_node(self) -> Option<&'static Node> {
        self.table.filter(|node| node.is_site_node())
    }

    /// The kinds of node that a file may use without defining them.
    pub(super) fn given_nodes(self) -> impl Iterator<Item = &'static Node> {
        NODES.iter().map(|(_, node)| node).chain(self.site_node())
    }

    /// As the precompiled drivers of Java and C# read it from their command line.
    pub(super) fn arguments(self) -> [String; 3] {
        let in_place = self.in_place.map_or("-1".to_owned(), |index| index.to_string());
        let table = self.table.map(|node| node.links.join(",") + if node.has_list { "[]" } else { "" });
        [in_place, self.with_result.to_string(), table.unwrap_or_default()]
    }
}

pub struct Job<'a> {
    pub source: &'a Source,
    pub target: &'a Target<'a>,
    pub toolchain: &'a Toolchain,
    pub overrides: &'a Overrides,
    /// Whether to add sanitizers and overflow checks.
    pub debug: bool,
    /// Whether to build without optimisation, with symbols that lead to the user's own file.
    pub for_debugger: bool,
    /// An empty folder in the cache. It keeps this path, and whatever is left in it.
    pub folder: &'a Path,
    pub tools: &'a dyn BuildTools,
}

impl<'a> Job<'a> {
    /// None for a program.
    pub fn entry(&self) -> Option<&'a Entry> {
        if let Target::Driver { entry, .. } = self.target { Some(entry) } else { None }
    }

    /// The default for a program.
    pub fn reply(&self) -> Reply {
        if let Target::Driver { reply, .. } = self.target { *reply } else { Reply::default() }
    }

    /// What the running program calls the user's file.
    pub fn file_name(&self) -> String {
        if self.for_debugger { self.source.full_name() } else { self.source.name.clone() }
    }

    /// Runs a compiler in `folder`, and gives its stderr if it fails.
    pub fn errors_of(&self, command: &Command, folder: &Path) -> Result<Option<String>, BuildError> {
        let finished = self.tools.run(command, folder)?;
        Ok((!finished.exit.success()).then(|| String::from_utf8_lossy(&finished.stderr).into_owned()))
    }

    /// Runs a compiler whose messages need no rewording, as for the judge's own runtime.
    pub fn compile(&self, command: &Command, folder: &Path) -> Result<(), BuildError> {
        self.errors_of(command, folder)?.map_or(Ok(()), |errors| Err(BuildError::Compile(errors)))
    }
}

/// The services of the build cache.
pub trait BuildTools: Sync {
    /// Runs a compiler in `folder`, under limits. Exceeding one is the file's compile error.
    fn run(&self, command: &Command, folder: &Path) -> Result<Finished, BuildError>;

    /// The same with far more time and memory, for what is built once, such as the user's libraries.
    fn run_long(&self, command: &Command, folder: &Path) -> Result<Finished, BuildError>;

    /// A folder that `make` fills once for all builds with this toolchain, settings and `name`: a
    /// precompiled header or runtime. One that a solution needs as it runs goes in `command.readable`.
    fn shared(
        &self,
        name: &str,
        make: &dyn Fn(&Path) -> Result<(), BuildError>,
    ) -> Result<PathBuf, BuildError>;

    /// As [`Self::shared`], for a folder that only saves time. None if it is not there yet, and is left to be made
    /// after this build.
    fn shortcut(
        &self,
        name: &str,
        make: &dyn Fn(&Path) -> Result<(), BuildError>,
    ) -> Result<Option<PathBuf>, BuildError>;

    /// A folder in which a compiler keeps a cache of its own.
    fn compiler_cache(&self, name: &str) -> Result<PathBuf, BuildError>;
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

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Cannot(error.into())
    }
}

/// Writes each `(relative path, contents)` into `folder`.
pub fn write_files(folder: &Path, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> io::Result<()> {
    files.iter().try_for_each(|(name, contents)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)
    })
}

/// Writes an embedded runtime into `folder`, without any bytecode that Python left in the checkout.
pub fn write_runtime(folder: &Path, runtime: &Dir) -> io::Result<()> {
    let files: Vec<_> = runtime.files().map(|file| (file.path(), file.contents())).collect();
    write_files(folder, &files)?;
    let mut inner = runtime.dirs().filter(|inner| !inner.path().ends_with("__pycache__"));
    inner.try_for_each(|inner| write_runtime(folder, inner))
}

/// Those of `waiting` that are files, and at any depth the files that `named_in` finds in them.
pub fn reachable_files(mut waiting: Vec<PathBuf>, named_in: impl Fn(&Path) -> Vec<PathBuf>) -> Vec<PathBuf> {
    let mut found = Vec::new();
    while let Some(path) = waiting.pop().filter(|_| found.len() < MAX_LOCAL_FILES) {
        if path.is_file() && !found.contains(&path) {
            waiting.extend(named_in(&path));
            found.push(path);
        }
    }
    found
}
