//! A problem's files, whether on disk or in the binary.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::{Dir, DirEntry, include_dir};
use walkdir::WalkDir;

use crate::execution::read_source;
use crate::languages::Source;
use crate::model::units::MIB;
use crate::system::{Document, storage};

static PROBLEMS: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");
static PLANS: Dir = include_dir!("$CARGO_MANIFEST_DIR/plans");
static SOLUTIONS: Dir = include_dir!("$OUT_DIR/solutions");

const MAX_SPEC_BYTES: u64 = 4 * MIB;
pub const MAX_CASE_FILE_BYTES: u64 = 256 * MIB;

#[derive(Debug, Clone, PartialEq)]
pub enum Folder {
    Bundled(&'static Dir<'static>),
    Disk(PathBuf),
}

impl Folder {
    pub(super) fn bundled(id: &str) -> Option<Self> {
        PROBLEMS.dirs().find(|folder| folder.path() == Path::new(id)).map(Self::Bundled)
    }

    pub(super) fn bundled_ids() -> impl Iterator<Item = &'static str> {
        PROBLEMS.dirs().filter_map(|folder| folder.path().to_str())
    }

    pub(super) fn bundled_plans() -> Self {
        Self::Bundled(&PLANS)
    }

    pub(super) fn bundled_solutions(id: &str) -> Option<Self> {
        SOLUTIONS.get_dir(id).map(Self::Bundled)
    }

    pub fn has(&self, name: &str) -> bool {
        match self {
            Self::Bundled(folder) => folder.contains(folder.path().join(name)),
            Self::Disk(folder) => folder.join(name).exists(),
        }
    }

    /// A file's path as messages show it.
    pub fn shown(&self, name: impl AsRef<Path>) -> String {
        match self {
            Self::Bundled(folder) => format!("bundled {}", folder.path().join(name).display()),
            Self::Disk(folder) => storage::shown(&folder.join(name)),
        }
    }

    pub fn bytes(&self, name: impl AsRef<Path>) -> Result<Vec<u8>> {
        self.read(name.as_ref(), MAX_CASE_FILE_BYTES)
    }

    pub fn document(&self, name: impl AsRef<Path>) -> Result<Document> {
        let name = name.as_ref();
        let limit = if name == Path::new("problem.toml") { MAX_SPEC_BYTES } else { MAX_CASE_FILE_BYTES };
        let shown = self.shown(name);
        Ok(Document::new(&shown, storage::decode(self.read(name, limit)?, &shown)?))
    }

    pub fn source(&self, name: impl AsRef<Path>) -> Result<Source> {
        let name = name.as_ref();
        match self {
            Self::Disk(folder) => read_source(&folder.join(name)),
            Self::Bundled(_) => {
                let file_name = name.file_name().unwrap_or_default().to_string_lossy().into_owned();
                Ok(Source { path: None, name: file_name, text: self.document(name)?.text })
            }
        }
    }

    /// The files under `inner` at any depth, as paths from this folder. Hidden ones are left out.
    pub fn files(&self, inner: &str) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        match self {
            Self::Bundled(folder) => {
                let mut pending = vec![*folder];
                while let Some(next) = pending.pop() {
                    pending.extend(next.entries().iter().filter_map(DirEntry::as_dir));
                    let paths = next.files().filter_map(|file| file.path().strip_prefix(folder.path()).ok());
                    files.extend(paths.filter(|path| path.starts_with(inner)).map(Path::to_path_buf));
                }
            }
            Self::Disk(folder) if folder.join(inner).is_dir() => {
                let walk = WalkDir::new(folder.join(inner)).follow_links(true).into_iter();
                for entry in walk.filter_entry(|entry| entry.depth() == 0 || !entry.is_hidden()) {
                    let entry = match entry {
                        // An editor's lock file is a link to nowhere.
                        Err(error) if error.path().and_then(Path::file_name).is_some_and(is_hidden) => {
                            continue;
                        }
                        other => other.with_context(|| format!("cannot list {}", self.shown(inner)))?,
                    };
                    if !entry.file_type().is_dir() {
                        files.push(Path::new(inner).join(entry.relative_path()));
                    }
                }
            }
            Self::Disk(_) => {}
        }
        files.sort_by_cached_key(|path| (natural_order(&path.to_string_lossy()), path.clone()));
        Ok(files)
    }

    fn read(&self, name: &Path, limit: u64) -> Result<Vec<u8>> {
        match self {
            Self::Disk(folder) => storage::read_bytes(&folder.join(name), limit),
            Self::Bundled(folder) => {
                let file = folder.get_file(folder.path().join(name));
                Ok(file.with_context(|| format!("there is no {}", self.shown(name)))?.contents().to_vec())
            }
        }
    }
}

fn is_hidden(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// A key that puts `2.in` before `10.in`.
fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec())).collect()
}
