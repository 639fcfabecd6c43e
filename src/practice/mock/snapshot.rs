//! A copy of what was submitted, which later edits leave alone.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::languages::{Configured, Source};
use crate::system::storage;

/// Copies the source and its local files into `folder`, laid out as they were. Gives the source's path in it.
pub fn take(source: &Source, language: &Configured, folder: &Path) -> Result<PathBuf> {
    let beside = source.path.as_deref().and_then(Path::parent).context("the solution lies in no folder")?;
    let own = fs::canonicalize(beside)?.join(&source.name);
    let mut files = vec![(own, source.text.clone().into_bytes())];
    for path in language.language.local_files(source, &language.overrides) {
        files.extend(fs::canonicalize(path).and_then(|path| Ok((path.clone(), fs::read(path)?))));
    }
    let holds_all = |above: &&Path| files.iter().all(|(path, _)| path.starts_with(above));
    let common = files[0].0.ancestors().skip(1).find(holds_all).unwrap_or(Path::new("/"));
    for (path, contents) in &files {
        let copy = folder.join(path.strip_prefix(common)?);
        storage::create_folder(copy.parent().unwrap_or(folder))?;
        storage::write_atomically(&copy, contents)?;
    }
    Ok(files[0].0.strip_prefix(common)?.to_owned())
}
