//! The file in which the user begins a problem.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::languages::{Configured, Settings, commented};
use crate::model::Interface;
use crate::practice::history::History;
use crate::system::storage;

/// For someone who has not yet shown a preference.
const FIRST_LANGUAGE: &str = "python";

pub struct Starter {
    text: String,
    extension: &'static str,
}

pub struct Written {
    pub file: PathBuf,
    /// False where the user's own file was there, and has been left alone.
    pub is_new: bool,
    /// Where the file that was there has gone.
    pub archived: Option<PathBuf>,
}

/// The language asked for, else the one in the settings, else the one last used.
pub fn language<'a>(
    settings: &'a Settings,
    asked: Option<&str>,
    history: &History,
) -> Result<&'a Configured> {
    let last = history.last_language().filter(|name| settings.language(name).is_ok());
    settings.language(asked.or(settings.default_language.as_deref()).or(last).unwrap_or(FIRST_LANGUAGE))
}

/// The attempts in a folder, one for each language that the user has begun in.
pub fn attempts_in(folder: &Path, settings: &Settings) -> Vec<PathBuf> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    files
        .filter(|file| {
            file.file_stem().is_some_and(|it| it == "attempt") && settings.language_of(file).is_ok()
        })
        .collect()
}

impl Starter {
    /// The language's starter, under `statement` as a comment.
    pub fn new(language: &Configured, interface: &Interface, statement: &str) -> Result<Self> {
        let descriptor = language.language.descriptor();
        let code = language.language.starter(interface)?;
        let text = format!("{}\n{}\n", commented(descriptor.line_comment, statement), code.trim());
        Ok(Self { text, extension: descriptor.extensions[0] })
    }

    /// Writes `attempt.EXT` in `folder`. One that is there stays, or with `fresh` becomes `attempt-N.EXT`.
    pub fn write(&self, folder: &Path, fresh: bool) -> Result<Written> {
        let _sole_writer = storage::lock_folder(folder)?;
        let named = |suffix: &str| folder.join(format!("attempt{suffix}.{}", self.extension));
        // A link to nowhere is the user's too.
        let is_taken = |path: &Path| path.symlink_metadata().is_ok();
        let (file, mut archived) = (named(""), None);
        if is_taken(&file) {
            if !fresh {
                return Ok(Written { file, is_new: false, archived });
            }
            let free = (1..=u32::MAX).map(|number| named(&format!("-{number}"))).find(|path| !is_taken(path));
            let free = free.context("every name for an earlier attempt is taken")?;
            fs::rename(&file, &free).with_context(|| {
                format!("cannot move {} aside; check its folder's permissions", storage::shown(&file))
            })?;
            archived = Some(free);
        }
        storage::write_atomically(&file, self.text.as_bytes())?;
        Ok(Written { file, is_new: true, archived })
    }
}
