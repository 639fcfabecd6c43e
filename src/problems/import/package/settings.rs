//! The YAML files under `data/`, each of which configures a folder or a case.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use yaml_rust2::Yaml;

use super::Package;
use super::text::{is_set, number, scalar, words};

const FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];

/// By the folder, or the case's input, that they are for.
pub struct Settings(BTreeMap<PathBuf, File>);

struct File {
    shown: String,
    map: Yaml,
}

impl Package<'_> {
    pub(super) fn settings(&self, inputs: &[PathBuf]) -> Result<Settings> {
        let mut files = BTreeMap::new();
        for path in inputs.iter().flat_map(|input| input.ancestors()).filter(|path| path.starts_with("data"))
        {
            if files.contains_key(path) {
                continue;
            }
            let names = match self.tree.is_folder(path) {
                true => FILES.map(|name| path.join(name)).to_vec(),
                false => vec![path.with_extension("yaml")],
            };
            if let Some(name) = names.iter().find(|name| self.tree.has(name)) {
                files.insert(path.to_owned(), File { shown: self.tree.shown(name), map: self.yaml(name)? });
            }
        }
        for File { map, .. } in files.values() {
            self.tree.refuse(map["grading"].as_str() == Some("custom"), "a custom grader")?;
            self.tree.refuse(!words(&map["args"]).is_empty(), "cases with command-line `args`")?;
        }
        // The oldest packages keep `accept_score` and its like in problem.yaml.
        let oldest = File { shown: self.tree.shown("problem.yaml"), map: self.config["grading"].clone() };
        files.insert(PathBuf::new(), oldest);
        Ok(Settings(files))
    }
}

/// One key's value, if it has one, and the file to name if that is wrong.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub value: &'a Yaml,
    key: &'a str,
    shown: &'a str,
}

const UNSET: Setting = Setting { value: &Yaml::Null, key: "", shown: "" };

impl Settings {
    pub fn has_file(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    /// What has a file.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    /// The first of these keys in the file for `path` itself. `a.b` is the key `b` of the map `a`.
    pub fn own<'a>(&'a self, path: &Path, keys: &[&'a str]) -> Setting<'a> {
        let Some(File { shown, map }) = self.0.get(path) else { return UNSET };
        let read =
            |&key: &&'a str| Setting { value: key.split('.').fold(map, |map, it| &map[it]), key, shown };
        keys.iter().map(read).find(Setting::is_set).unwrap_or(UNSET)
    }

    /// As [`Self::own`], in the nearest file at or above `path` that has one of the keys.
    pub fn inherited<'a>(&'a self, path: &Path, keys: &[&'a str]) -> Setting<'a> {
        path.ancestors().map(|path| self.own(path, keys)).find(Setting::is_set).unwrap_or(UNSET)
    }

    /// Whether some file below `folder` has one of these keys.
    pub fn any_below(&self, folder: &Path, keys: &[&str]) -> bool {
        let mut below = self.0.keys().filter(|path| path.starts_with(folder) && *path != folder);
        below.any(|path| self.own(path, keys).is_set())
    }
}

impl Setting<'_> {
    pub fn is_set(&self) -> bool {
        is_set(self.value)
    }

    pub fn words(&self) -> Vec<String> {
        words(self.value)
    }

    pub fn is(&self, word: &str) -> bool {
        scalar(self.value).is_some_and(|text| text == word)
    }

    pub fn number(&self) -> Result<Option<f64>> {
        match number(self.value) {
            None if self.is_set() => self.should_be("a number"),
            number => Ok(number),
        }
    }

    pub fn should_be<T>(&self, what: &str) -> Result<T> {
        bail!("{}: `{}` should be {what}; correct it", self.shown, self.key)
    }
}
