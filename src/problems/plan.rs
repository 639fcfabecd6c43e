//! Plans: ordered lists of problems, bundled or in the workspace's `plans/`.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::folder::Folder;
use super::workspace::Workspace;
use crate::model::value::did_you_mean;

#[derive(Serialize)]
pub struct Plan {
    pub name: String,
    pub title: String,
    pub problems: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlanFile {
    format: Option<Spanned<i64>>,
    title: Option<String>,
    problems: Vec<Spanned<String>>,
}

impl Workspace {
    /// The workspace's plan of this name, or else the bundled one.
    pub fn plan(&self, name: &str) -> Result<Plan> {
        let (names, file) = (self.plan_names()?, format!("{name}.toml"));
        let folder = self.plan_folders().into_iter().find(|folder| names.contains(name) && folder.has(&file));
        let Some(folder) = folder else {
            let names = Vec::from_iter(names).join(", ");
            bail!("there is no plan `{name}`. Choose one of {names}, or write your own as plans/{file}");
        };
        let (document, ids) = (folder.document(&file)?, self.ids()?);
        let PlanFile { format, title, problems: listed } = document.parse()?;
        document.check_format(format.as_ref())?;
        let mut problems = Vec::new();
        for id in &listed {
            let id = document.read(id, |id| match id.to_owned() {
                id if problems.contains(&id) => Err(format!("`{id}` is in the plan twice; remove one")),
                id if ids.contains(&id) => Ok(id),
                id => {
                    let suggestion = did_you_mean(&id, ids.iter().map(String::as_str));
                    Err(format!("there is no problem `{id}` (see `judge list`){suggestion}"))
                }
            })?;
            problems.push(id);
        }
        Ok(Plan { name: name.to_owned(), title: title.unwrap_or_else(|| name.to_owned()), problems })
    }

    pub fn plan_names(&self) -> Result<BTreeSet<String>> {
        let mut names = BTreeSet::new();
        for folder in self.plan_folders() {
            let files = folder.files("")?;
            names.extend(
                files.iter().filter_map(|file| Some(file.to_str()?.strip_suffix(".toml")?.to_owned())),
            );
        }
        Ok(names)
    }

    fn plan_folders(&self) -> [Folder; 2] {
        [Folder::Disk(self.root.join("plans")), Folder::bundled_plans()]
    }
}
