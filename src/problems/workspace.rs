//! The workspace's problems, merged with the bundled ones.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::spec::Spec;
use super::summary::Summary;
use super::{Folder, Problem, load};
use crate::languages::Source;
use crate::model::value::did_you_mean;
use crate::system::storage;

const SPEC: &str = "problem.toml";

#[derive(Debug, Clone)]
pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// `root` if given, else the nearest folder with `problems/` above `file` or the current folder.
    pub fn find(root: Option<&Path>, file: Option<&Path>) -> Result<Self> {
        let here = std::env::current_dir().context("cannot tell the current folder")?;
        if let Some(root) = root {
            let shown = root.display();
            ensure!(root.is_dir(), "--root {shown} is not a folder; create it or correct the path");
            return Ok(Self { root: fs::canonicalize(root)? });
        }
        let beside = file.and_then(|file| fs::canonicalize(here.join(file).parent()?).ok());
        let mut above = beside.iter().chain([&here]).flat_map(|start| start.ancestors());
        Ok(Self { root: above.find(|folder| folder.join("problems").is_dir()).unwrap_or(&here).to_owned() })
    }

    /// Where the workspace keeps this problem, or would.
    pub fn problem_folder(&self, id: &str) -> PathBuf {
        self.root.join("problems").join(id)
    }

    pub fn has(&self, id: &str) -> bool {
        self.folder(id).is_some()
    }

    /// Whether this workspace means the same problem by its id. All share a bundled one.
    pub fn shares(&self, other: &Self, id: &str) -> bool {
        self.folder(id) == other.folder(id)
    }

    /// The problem's folder, or the error for an id that there is not.
    pub fn require(&self, id: &str) -> Result<Folder> {
        let Some(folder) = self.folder(id) else {
            let suggestion = did_you_mean(id, self.ids()?.iter().map(String::as_str));
            bail!("there is no problem `{id}` (see `judge list`){suggestion}");
        };
        Ok(folder)
    }

    pub fn load(&self, id: &str) -> Result<Problem> {
        let folder = self.require(id)?;
        let document = folder.document(SPEC)?;
        Ok(load::problem(id, document, Some(folder), Some(self.problem_folder(id)))?)
    }

    /// Every problem's id, in order. A folder of cases that belongs to no problem is an error, since
    /// they would silently never run.
    pub fn ids(&self) -> Result<Vec<String>> {
        let mut ids: BTreeSet<String> = Folder::bundled_ids().map(str::to_owned).collect();
        let mut additions = Vec::new();
        for entry in fs::read_dir(self.root.join("problems")).into_iter().flatten().flatten() {
            let (path, id) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if id.starts_with('.') {
                continue;
            }
            if path.join(SPEC).exists() {
                ids.insert(id);
            } else if path.join("cases").is_dir() {
                additions.push((path, id));
            }
        }
        if let Some((path, id)) = additions.iter().find(|(_, id)| !ids.contains(id)) {
            let (path, suggestion) = (storage::shown(path), did_you_mean(id, ids.iter().map(String::as_str)));
            bail!("{path} has cases but no {SPEC}, and no bundled problem has that name{suggestion}");
        }
        Ok(ids.into_iter().collect())
    }

    /// Each problem's summary, or what is wrong with its spec.
    pub fn summaries(&self) -> Result<Vec<Result<Summary>>> {
        Ok(self.ids()?.iter().map(|id| self.summary(id)).collect())
    }

    /// The problem's model solutions: the workspace's, or else the bundled ones.
    pub fn model_solutions(&self, id: &str) -> Result<Vec<Source>> {
        let own = Folder::Disk(self.root.join("solutions").join(id));
        for folder in std::iter::once(own).chain(Folder::bundled_solutions(id)) {
            let mut names = folder.files("")?;
            names.retain(|name| !name.to_string_lossy().starts_with("attempt"));
            if !names.is_empty() {
                return names.iter().map(|name| folder.source(name)).collect();
            }
        }
        Ok(Vec::new())
    }

    fn folder(&self, id: &str) -> Option<Folder> {
        let is_plain_name = !id.is_empty() && !id.starts_with('.') && !id.contains('/');
        let own = Some(self.problem_folder(id)).filter(|own| is_plain_name && own.join(SPEC).exists());
        own.map(Folder::Disk).or_else(|| Folder::bundled(id))
    }

    pub fn summary(&self, id: &str) -> Result<Summary> {
        let folder = self.require(id)?;
        let document = folder.document(SPEC)?;
        let spec = Spec::parse(&document)?;
        Ok(Summary {
            interface: spec.interface(&document)?,
            title: spec.title.unwrap_or_else(|| id.to_owned()),
            difficulty: spec.difficulty,
            tags: spec.tags,
            aliases: spec.aliases,
            bundled: matches!(folder, Folder::Bundled(_)),
            classic: spec.classic,
            id: id.to_owned(),
        })
    }
}
