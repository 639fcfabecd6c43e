//! The files under `include/`, which go with every solution.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Package;
use super::programs::{HEADERS, LANGUAGES, PYTHON_ENTRIES, extension_of};
use crate::problems::import::draft::{Content, Draft};
use crate::problems::import::tree::{extension, file_name};

/// Where the new problem keeps the data that a solution finds beside it as it runs.
const DATA: &str = "files";

impl Package<'_> {
    /// Those for a source's language, by their paths from its folder.
    pub(super) fn included(&self, source: &Path) -> Result<Vec<(PathBuf, Content)>> {
        let mut folders =
            language_codes(source).chain(["default"]).map(|code| Path::new("include").join(code));
        let Some(folder) = folders.find(|folder| self.tree.is_folder(folder)) else { return Ok(Vec::new()) };
        let read = |file: PathBuf| Ok((file.strip_prefix(&folder)?.to_owned(), self.content(&file)?));
        self.tree.files(&folder)?.into_iter().map(read).collect()
    }

    /// A solution can read data, and use headers and modules, but not be linked to more.
    pub(super) fn read_includes(&self, draft: &mut Draft) -> Result<()> {
        let mut files = self.tree.files("include")?;
        files.retain(|file| {
            let code = file.iter().nth(1).unwrap_or_default().to_string_lossy();
            code == "default" || extension_of(&code).is_some_and(|extension| extension != "py2")
        });
        let is_source = |file: &Path| language_codes(file).next().is_some();
        let (code, data): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| is_source(file) || HEADERS.contains(&extension(file)));
        for file in &code {
            let is_module = extension(file) == "py" && !PYTHON_ENTRIES.contains(&&*file_name(file));
            let feature = format!("a file to build or run with each solution ({})", file.display());
            self.tree.refuse(is_source(file) && !is_module, &feature)?;
            draft.add_file(file, self.text(file)?);
        }
        if !code.is_empty() {
            draft
                .notes
                .push("Copy the files under include/ for your language beside your solution.".to_owned());
        }
        let inner = |file: &Path| file.iter().skip(2).collect::<PathBuf>();
        for (at, file) in data.iter().enumerate() {
            match data[..at].iter().find(|earlier| inner(earlier) == inner(file)) {
                Some(earlier) => {
                    let differs = self.tree.bytes(earlier)? != self.tree.bytes(file)?;
                    self.tree
                        .refuse(differs, &format!("data that differs by language ({})", file.display()))?
                }
                None => draft.files.push((Path::new(DATA).join(inner(file)), self.content(file)?)),
            }
            draft.channels.working_folder = Some(DATA);
        }
        Ok(())
    }
}

/// The format's codes for the language of a source file.
fn language_codes(source: &Path) -> impl Iterator<Item = &'static str> {
    let own = extension(source).replace("cc", "cpp");
    LANGUAGES.into_iter().filter(move |(_, known)| *known == own).map(|(code, _)| code)
}
