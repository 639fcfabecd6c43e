//! Changes a workspace's problem.toml, and keeps its comments and its layout.

use std::path::PathBuf;

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Item};

use super::folder::Folder;
use super::{Problem, load};
use crate::system::{Document, storage};

pub struct SpecEdit<'a> {
    problem: &'a Problem,
    pub folder: PathBuf,
    spec: DocumentMut,
}

impl<'a> SpecEdit<'a> {
    pub fn new(problem: &'a Problem) -> Result<Self> {
        let Some(Folder::Disk(folder)) = &problem.folder else {
            anyhow::bail!(
                "{} is a bundled problem, and cannot be changed; make your own with `judge new`",
                problem.id
            )
        };
        Ok(Self { problem, folder: folder.clone(), spec: problem.spec.text.parse()? })
    }

    /// `path` is a key, or a table and a key in it.
    pub fn set(&mut self, path: &[&str], value: &str) {
        let (key, tables) = path.split_last().unwrap_or((&"", &[]));
        let mut item = self.spec.as_item_mut();
        for table in tables {
            item = item[table].or_insert(toml_edit::table());
        }
        item[key] = value.into();
    }

    pub fn remove(&mut self, key: &str) {
        self.spec.remove(key);
    }

    pub fn add_constraint(&mut self, line: &str) -> Result<()> {
        let constraints = self.spec.entry("constraints").or_insert(Array::new().into());
        let constraints = constraints.as_array_mut().context("`constraints` is not an array")?;
        constraints.push_formatted(toml_edit::Value::from(line).decorated("\n  ", ""));
        constraints.set_trailing_comma(true);
        if !constraints.trailing().as_str().is_some_and(|trailing| trailing.contains('\n')) {
            constraints.set_trailing("\n");
        }
        Ok(())
    }

    pub fn remove_unread(&mut self, line: &str) {
        if let Some(unread) = self.spec.get_mut("unread").and_then(Item::as_array_mut) {
            unread.retain(|other| other.as_str() != Some(line));
            if unread.is_empty() {
                self.remove("unread");
            }
        }
    }

    /// The first of `STEM.EXT`, `STEM-2.EXT` and so on that the folder does not have.
    pub fn free_name(&self, stem: &str, extension: &str) -> String {
        let name = |number| {
            if number == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{number}.{extension}") }
        };
        (1..=u32::MAX)
            .map(name)
            .find(|name| self.folder.join(name).symlink_metadata().is_err())
            .unwrap_or_default()
    }

    /// Writes the spec, if the problem and its cases still load with it.
    pub fn save(self) -> Result<Problem> {
        let (text, problem) = (self.spec.to_string(), self.problem);
        let document = Document::new(&problem.spec.name, &text);
        let changed =
            load::problem(&problem.id, document, problem.folder.clone(), problem.own_folder.clone());
        let changed =
            changed.map_err(anyhow::Error::from).and_then(|changed| changed.listed().map(|_| changed));
        let changed = changed.context("the problem would not load, so nothing was changed")?;
        storage::write_atomically(&self.folder.join("problem.toml"), text.as_bytes()).map(|()| changed)
    }
}
