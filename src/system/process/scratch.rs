//! The folder in which a solution works, and the bounds on what it may put there.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Limits;

/// The name of the file that `$OUTPUT_PATH` points at.
pub const ANSWER_FILE: &str = "judge-answer.txt";

const MAX_FILES: u64 = 1000;

/// A small output limit still leaves a solution this many bytes of files.
const LEAST_BYTES: u64 = 16 << 20;

pub fn create() -> io::Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    let folder =
        builder.prefix("judge-").permissions(Permissions::from_mode(0o700)).tempdir().map_err(|error| {
            io::Error::other(format!(
                "cannot make a scratch folder: {error}; set TMPDIR to a writable folder"
            ))
        })?;
    std::path::absolute(folder.keep())
}

pub fn empty(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() { remove(&entry.path())? } else { fs::remove_file(entry.path())? }
    }
    Ok(())
}

/// Removes a folder, even if it or one inside was made without the right to list or change it.
pub fn remove(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder).or_else(|_| {
        fs::set_permissions(folder, Permissions::from_mode(0o700))?;
        empty(folder)?;
        fs::remove_dir(folder)
    })
}

/// The size at which the kernel cuts a file. It lies above the quota, so that a cut is always noticed, and
/// above the length of a driver's board.
pub fn largest_file(limits: &Limits) -> u64 {
    limits.output.max(LEAST_BYTES).saturating_add(2 << 20)
}

/// How much a folder may hold: what was in it at the start, and a program's share.
pub struct Quota {
    folder: PathBuf,
    files: u64,
    bytes: u64,
}

impl Quota {
    pub fn new(folder: &Path, limits: &Limits) -> Self {
        let (files, bytes) = running_totals(folder).last().unwrap_or_default();
        let bytes = bytes.saturating_add(limits.output.max(LEAST_BYTES));
        Self { folder: folder.to_owned(), files: files + MAX_FILES, bytes }
    }

    pub fn is_exceeded(&self) -> bool {
        running_totals(&self.folder).any(|(files, bytes)| files > self.files || bytes > self.bytes)
    }
}

/// The count and size of the entries so far, after each entry under `folder`.
fn running_totals(folder: &Path) -> impl Iterator<Item = (u64, u64)> {
    WalkDir::new(folder).min_depth(1).into_iter().flatten().scan((0, 0u64), |(files, bytes), entry| {
        *files += 1;
        *bytes = bytes.saturating_add(entry.metadata().map_or(0, |metadata| metadata.len()));
        Some((*files, *bytes))
    })
}
