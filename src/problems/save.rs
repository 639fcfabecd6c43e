//! Adds a case to the user's `saved.toml`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::listing::SAVED;
use super::{Among, Example, Problem, case_file};
use crate::system::{Document, storage};

#[derive(Clone, serde::Serialize)]
pub struct Saved {
    /// False where the same input is a case already.
    pub added: bool,
    /// The file that it was added to, or the place of the same input.
    pub place: String,
}

impl Problem {
    /// Appends a case that has been checked, unless it is `among` the cases already. The rest of the
    /// file stays as it is.
    pub fn save(&self, name: Option<&str>, example: &Example, among: Among) -> Result<Saved> {
        let own = self
            .own_folder
            .as_ref()
            .context("there is no problem to keep it in; make one with `judge new`")?;
        let path = own.join(SAVED);
        let _sole_writer = storage::lock_folder(&own.join("cases"))?;
        if let Some((case, _)) = self.find_case(&example.input, among)? {
            return Ok(Saved { added: false, place: case.place().unwrap_or_default() });
        }
        self.append(&path, &self.case_entry(name, example)?)?;
        Ok(Saved { added: true, place: storage::shown(&path) })
    }

    /// The text of a case file that holds only this case.
    pub fn case_entry(&self, name: Option<&str>, example: &Example) -> Result<String> {
        case_file::entry(&self.interface, name, example)
    }

    fn append(&self, path: &Path, entry: &str) -> Result<()> {
        let name = storage::shown(path);
        let old = if path.exists() {
            fs::read(path).with_context(|| format!("cannot read {name}"))?
        } else {
            Vec::new()
        };
        let uses_crlf = old.windows(2).any(|pair| pair == b"\r\n");
        let mut text = storage::decode(old, &name)?;
        while !text.is_empty() && !text.ends_with("\n\n") {
            text.push('\n');
        }
        text.push_str(entry);
        // A file that lists its cases as `case = [...]` cannot take a `[[case]]` after that.
        case_file::read(self, Document::new(&name, &text))
            .with_context(|| format!("cannot add to {name}; write its cases as [[case]] entries"))?;
        storage::write_atomically(path, if uses_crlf { text.replace('\n', "\r\n") } else { text }.as_bytes())
    }
}
