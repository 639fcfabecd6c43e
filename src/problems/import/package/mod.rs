//! A Kattis or ICPC problem package, in the legacy or the 2025-09 format.

mod data;
mod includes;
mod metadata;
mod programs;
mod rules;
mod scoring;
mod settings;
mod submissions;
mod text;

use std::fmt::Display;

use anyhow::Result;
use yaml_rust2::Yaml;

use super::Buildable;
use super::draft::Draft;
use super::tree::Tree;
use crate::model::Interface;

const SAMPLE: &str = "data/sample";
const SECRET: &str = "data/secret";

struct Package<'a> {
    tree: &'a Tree,
    buildable: Buildable<'a>,
    /// `problem.yaml`.
    config: Yaml,
    is_legacy: bool,
}

pub fn read(tree: Tree, buildable: Buildable) -> Result<Draft> {
    let tree = &tree.with_names(is_allowed_name);
    let mut package = Package { tree, buildable, config: Yaml::Null, is_legacy: true };
    package.config = package.yaml("problem.yaml")?;
    package.is_legacy = package.has_legacy_version()?;
    package.refuse_unsupported_kinds()?;

    let mut draft = Draft::new(Interface::Stdio);
    package.read_limits(&mut draft)?;
    package.read_statement(&mut draft)?;
    let checker = package.read_checker(&mut draft)?;
    let cases = package.read_data(&mut draft, checker)?;
    if package.is("interactive") {
        (draft.channels.is_interactive, draft.channels.interactor) = (true, draft.comparison.checker.take());
    }
    package.read_submissions(&mut draft, &cases)?;
    draft.notes.extend(package.ignored());
    Ok(draft)
}

/// The format has a judge act as if other names were not there. Its own `.c++` breaks its rule.
fn is_allowed_name(name: &str) -> bool {
    pattern!(r"^\w[\w.-]*(\.c\+\+)?$").is_match(name)
}

/// The first few of `items`, for a note.
fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    const MOST: usize = 5;
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.len().saturating_sub(MOST) {
        0 => items.join(", "),
        more => format!("{} and {more} more", items[..MOST].join(", ")),
    }
}

impl Package<'_> {
    /// A note on what has been passed over for its name.
    fn ignored(&self) -> Option<String> {
        let ignored = self.tree.ignored();
        let names = listed(ignored.iter().map(|path| path.display()));
        let rule = "a name has only letters, digits, `_`, `.` and `-`, and does not start with `-`";
        (!ignored.is_empty()).then(|| format!("Ignored {names}, as the format requires: {rule}."))
    }
}
