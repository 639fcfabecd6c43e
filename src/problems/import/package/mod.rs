//! A Kattis or ICPC problem package, in the legacy or the 2025-09 format.

mod data;
mod metadata;
mod programs;
mod submissions;
mod text;

use anyhow::{Result, ensure};
use yaml_rust2::Yaml;

use super::Buildable;
use super::draft::Draft;
use super::tree::Tree;
use crate::model::value::Interface;

struct Package<'a> {
    tree: &'a Tree,
    buildable: Buildable<'a>,
    /// `problem.yaml`.
    config: Yaml,
    is_legacy: bool,
}

pub fn read(tree: &Tree, buildable: Buildable) -> Result<Draft> {
    let mut package = Package { tree, buildable, config: Yaml::Null, is_legacy: true };
    package.config = package.yaml("problem.yaml")?;
    package.is_legacy = package.has_legacy_version()?;
    package.refuse_unsupported_kinds()?;

    let mut draft = Draft::new(Interface::Stdio);
    package.read_limits(&mut draft)?;
    package.read_statement(&mut draft)?;
    let checker = package.read_checker(&mut draft)?;
    package.read_data(&mut draft, checker)?;
    package.read_submissions(&mut draft)?;
    Ok(draft)
}

impl Package<'_> {
    /// Fails if the package has `feature`.
    fn refuse(&self, has_it: bool, feature: &str) -> Result<()> {
        ensure!(
            !has_it,
            "{} has {feature}, which is not supported; nothing was imported",
            self.tree.shown("")
        );
        Ok(())
    }
}
