//! The file in which the user begins a problem.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

use crate::languages::{Configured, Settings, commented};
use crate::model::Interface;
use crate::model::units::MIB;
use crate::practice::history::History;
use crate::problems::{Problem, Workspace};
use crate::system::{Key, storage};

/// For someone who has not yet shown a preference.
const FIRST_LANGUAGE: &str = "python";
/// Far more than can be judged, so that a slip of the paste key can still be opened and undone.
const LARGEST_ATTEMPT: u64 = 16 * MIB;

pub struct Starter {
    pub text: String,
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
    let found = settings
        .language(asked.or(settings.default_language.as_deref()).or(last).unwrap_or(FIRST_LANGUAGE))?;
    Ok(if asked.is_some() { found } else { settings.usual(found) })
}

/// The extension of a new file. A language of the user's own may list none.
pub fn extension(language: &Configured) -> &'static str {
    language.language.extensions.first().unwrap_or(&language.language.name)
}

/// Where the attempts at a problem are kept, outside a mock.
pub fn folder(workspace: &Workspace, id: &str) -> PathBuf {
    workspace.root.join("solutions").join(id)
}

pub fn saved_at(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|metadata| metadata.modified()).ok()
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
    /// The language's starter, under `statement` as a comment. The user's template for programs is taken as it is.
    pub fn new(language: &Configured, problem: &Problem, statement: &str) -> Result<Self> {
        let (known, name) = (language.language, language.language.name);
        let extension = extension(language);
        if let Some(template) = language.template.as_ref().filter(|_| problem.interface == Interface::Stdio) {
            let text = storage::read_text(template, LARGEST_ATTEMPT);
            let text = text
                .with_context(|| format!("cannot use the `template` of [language.{name}] in judge.toml"))?;
            return Ok(Self { text, extension });
        }
        let code = match problem.is_interactive {
            true => language.language.interactive_starter()?,
            false => language.language.starter(&problem.interface)?,
        };
        let text = format!("{}\n{}\n", commented(known.line_comment, statement), code.trim());
        Ok(Self { text, extension })
    }

    /// Writes `attempt.EXT` in `folder`. One that is there stays, or with `fresh` becomes `attempt-N.EXT`.
    pub fn write(&self, folder: &Path, fresh: bool) -> Result<Written> {
        let _sole_writer = storage::lock_folder(folder)?;
        let (file, mut archived) = (folder.join("attempt").with_extension(self.extension), None);
        if is_taken(&file) {
            if !fresh {
                return Ok(Written { file, is_new: false, archived });
            }
            let free = archive_name(&file)?;
            fs::rename(&file, &free).with_context(|| {
                format!("cannot move {} aside; check its folder's permissions", storage::shown(&file))
            })?;
            archived = Some(free);
        }
        storage::write_atomically(&file, self.text.as_bytes())?;
        Ok(Written { file, is_new: true, archived })
    }
}

/// The text of an attempt, with a name for just these contents. None if there is no such file.
pub fn read(file: &Path) -> Result<Option<(String, String)>> {
    Ok(contents(file)?.map(|bytes| (storage::decode_lossily(&bytes), version(&bytes))))
}

/// Writes a text that was made from the version `base`. If the file has changed since, both sides have been edited, so
/// what it holds is first kept as `attempt-N.EXT`. Gives the new version.
pub fn save(file: &Path, text: &str, base: Option<&str>) -> Result<(Written, String)> {
    let _sole_writer = storage::lock_folder(file.parent().unwrap_or(file))?;
    let (old, mut archived) = (contents(file)?, None);
    let is_other = |old: &&Vec<u8>| *old != text.as_bytes() && base != Some(&version(old));
    if let Some(other) = old.as_ref().filter(is_other) {
        storage::write_atomically(archived.insert(archive_name(file)?), other)?;
    }
    // A watch would take the same text for another save.
    if old.as_deref() != Some(text.as_bytes()) {
        storage::write_atomically(file, text.as_bytes())?;
    }
    Ok((Written { file: file.to_owned(), is_new: old.is_none(), archived }, version(text.as_bytes())))
}

fn contents(file: &Path) -> Result<Option<Vec<u8>>> {
    file.exists().then(|| storage::read_bytes(file, LARGEST_ATTEMPT)).transpose()
}

fn version(contents: &[u8]) -> String {
    Key::new("attempt").with(contents).name()
}

fn archive_name(file: &Path) -> Result<PathBuf> {
    let extension = file.extension().unwrap_or_default();
    let named = |number| file.with_file_name(format!("attempt-{number}")).with_extension(extension);
    (1..=u32::MAX)
        .map(named)
        .find(|path| !is_taken(path))
        .context("every name for an earlier attempt is taken")
}

/// A link to nowhere is the user's too.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
