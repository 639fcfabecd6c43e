//! A folder that is being imported. Nothing outside it is ever read, whatever its links say.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::model::units::{self, MIB};
use crate::problems::folder::MAX_CASE_FILE_BYTES;
use crate::system::storage;

const MAX_ENTRIES: usize = 500_000;
const MAX_DEPTH: usize = 20;
const MAX_TEXT_BYTES: u64 = 16 * MIB;

/// Its methods take and give paths from its root.
pub struct Tree {
    root: PathBuf,
    /// The root as the user typed it.
    typed: PathBuf,
    is_allowed: fn(&str) -> bool,
    ignored: RefCell<BTreeSet<PathBuf>>,
}

impl Tree {
    pub fn open(path: &Path) -> Result<Self> {
        let root = fs::canonicalize(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { root, typed: path.to_owned(), is_allowed: |_| true, ignored: RefCell::default() })
    }

    /// The same folder, listed as if it held only the allowed names.
    pub fn with_names(self, is_allowed: fn(&str) -> bool) -> Self {
        Self { is_allowed, ..self }
    }

    /// What the listings so far have left out for a name that is not allowed.
    pub fn ignored(&self) -> BTreeSet<PathBuf> {
        self.ignored.borrow().clone()
    }

    pub fn shown(&self, path: impl AsRef<Path>) -> String {
        self.typed.join(path).components().as_path().display().to_string()
    }

    /// Fails if the package in it has `feature`.
    pub fn refuse(&self, has_it: bool, feature: &str) -> Result<()> {
        ensure!(!has_it, "{} has {feature}, which is not supported; nothing was imported", self.shown(""));
        Ok(())
    }

    pub fn has(&self, path: impl AsRef<Path>) -> bool {
        self.root.join(path).symlink_metadata().is_ok()
    }

    pub fn is_folder(&self, path: impl AsRef<Path>) -> bool {
        self.root.join(path).is_dir()
    }

    /// Where a regular file really is.
    pub fn file(&self, path: impl AsRef<Path>) -> Result<PathBuf> {
        let real = self.resolve(path.as_ref())?;
        ensure!(real.is_file(), "{} is not a regular file; remove it", self.shown(path));
        Ok(real)
    }

    pub fn text(&self, path: impl AsRef<Path>) -> Result<String> {
        Ok(storage::decode_lossily(&storage::read_bytes(&self.file(path)?, MAX_TEXT_BYTES)?))
    }

    pub fn bytes(&self, path: impl AsRef<Path>) -> Result<Vec<u8>> {
        storage::read_bytes(&self.file(path)?, MAX_CASE_FILE_BYTES)
    }

    /// A file's text, unless it is too large or no UTF-8, so that it can be changed and lose nothing.
    pub fn exact_text(&self, path: impl AsRef<Path>) -> Option<String> {
        String::from_utf8(storage::read_bytes(&self.file(path).ok()?, MAX_TEXT_BYTES).ok()?).ok()
    }

    /// What a folder holds, in order and without hidden entries. A missing folder holds nothing.
    pub fn entries(&self, folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
        let folder = folder.as_ref();
        if !self.is_folder(folder) {
            return Ok(Vec::new());
        }
        let names = fs::read_dir(self.resolve(folder)?)
            .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect::<Result<Vec<_>, _>>());
        let mut names = names.with_context(|| format!("cannot list {}", self.shown(folder)))?;
        names.retain(|name| !name.as_encoded_bytes().starts_with(b".") && name != "__pycache__");
        names.sort();
        let paths = names.into_iter().map(|name| folder.join(name));
        let (allowed, ignored): (Vec<_>, _) = paths.partition(|path| (self.is_allowed)(&file_name(path)));
        self.ignored.borrow_mut().extend(ignored);
        Ok(allowed)
    }

    /// The files at or under `path`, in order.
    pub fn files(&self, path: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
        let (mut files, mut pending, mut seen) = (Vec::new(), vec![path.as_ref().to_owned()], 0);
        while let Some(next) = pending.pop() {
            seen += 1;
            if seen > MAX_ENTRIES {
                let most = units::count(MAX_ENTRIES as u64);
                bail!("{} holds over {most} files; name the folder of one problem", self.shown(path));
            }
            if self.is_folder(&next) {
                let is_shallow = next.components().count() <= MAX_DEPTH;
                ensure!(is_shallow, "{} nests too deep; remove the link that loops", self.shown(&next));
                pending.extend(self.entries(&next)?.into_iter().rev());
            } else if self.has(&next) {
                files.push(next);
            }
        }
        Ok(files)
    }

    fn resolve(&self, path: &Path) -> Result<PathBuf> {
        let real = fs::canonicalize(self.root.join(path))
            .with_context(|| format!("cannot read {}", self.shown(path)))?;
        ensure!(
            real.starts_with(&self.root),
            "{} is a link that leads out of {}; put a copy in its place",
            self.shown(path),
            self.typed.display()
        );
        Ok(real)
    }
}

pub fn extension(path: &Path) -> &str {
    path.extension().and_then(|extension| extension.to_str()).unwrap_or_default()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
