//! Reads with a bound, and writes that leave either the old file or the new one.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::model::units;

/// Reads a regular file of at most `limit` bytes. Opening a pipe or a device could hang.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let shown = shown(path);
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("there is no file {shown}; check the path")
        }
        other => other.with_context(|| format!("cannot read {shown}"))?,
    };
    ensure!(metadata.is_file(), "{shown} is not a regular file; name a file");
    ensure!(
        metadata.len() <= limit,
        "{shown} is {}, over the limit of {} for such a file; split or shorten it",
        units::size(metadata.len()),
        units::size(limit)
    );
    fs::read(path).with_context(|| format!("cannot read {shown}"))
}

/// As [`read_bytes`], where `-` is stdin.
pub fn read_file_or_stdin(path: &Path, limit: u64) -> Result<Vec<u8>> {
    if path != "-" {
        return read_bytes(path, limit);
    }
    let mut bytes = Vec::new();
    io::stdin().take(limit + 1).read_to_end(&mut bytes).context("cannot read stdin")?;
    ensure!(bytes.len() as u64 <= limit, "stdin holds over {}; shorten it", units::size(limit));
    Ok(bytes)
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| {
        format!("cannot create {}; check its permissions and the free space", path.display())
    })
}

/// Creates the folder and waits for sole use of it, which lasts as long as the returned file.
pub fn lock_folder(path: &Path) -> Result<File> {
    create_folder(path)?;
    let locked = File::open(path).and_then(|folder| folder.lock().map(|()| folder));
    locked.with_context(|| format!("cannot lock {}", path.display()))
}

/// Replaces or creates a file in one step. A link and the file's permissions stay as they are.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let replace = || -> io::Result<()> {
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old_permissions = fs::metadata(&target).ok().map(|metadata| metadata.permissions());
        if old_permissions.as_ref().is_some_and(Permissions::readonly) {
            return Err(io::Error::other("the file is read-only"));
        }
        let mut draft = tempfile::Builder::new()
            .prefix(".judge-")
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(target.parent().unwrap_or(Path::new("/")))?;
        if let Some(permissions) = old_permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        draft.as_file_mut().write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map(drop).map_err(|failed| failed.error)
    };
    replace().with_context(|| {
        format!(
            "cannot write {}, so it is unchanged; check its permissions and the free space",
            path.display()
        )
    })
}

/// A path as a message should show it: from the current folder, where it lies below that.
pub fn shown(path: &Path) -> String {
    static HERE: std::sync::OnceLock<Option<std::path::PathBuf>> = std::sync::OnceLock::new();
    let here = HERE.get_or_init(|| std::env::current_dir().ok());
    match here.as_ref().and_then(|here| path.strip_prefix(here).ok()) {
        Some(inside) if inside.as_os_str().is_empty() => ".".to_owned(),
        inside => inside.unwrap_or(path).display().to_string(),
    }
}
