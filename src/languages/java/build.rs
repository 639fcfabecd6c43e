//! Compiles the user's file, and names the class to start.

use std::fs;

use super::diagnostics;
use super::outline::File;
use super::runtime::{Runtime, erased};
use super::unit::{Unit, WRAPPER};
use crate::languages::{BuildError, Job, lexer};
use crate::system::Command;

pub fn build(job: &Job) -> Result<Command, BuildError> {
    let (file, runtime) = (File::read(&job.source.text), Runtime::get(job, None)?);
    let unit = Unit::new(&job.source.text, &file, job.reply().site_node())?;
    fs::write(job.folder.join("unit.java"), &unit.text)?;
    let javac = runtime.compiler("unit.java", &job.source.name).args(&job.overrides.flags);
    let finished = job.tools.run(&javac, job.folder)?;
    if !finished.exit.success() {
        return Err(diagnostics::build_error(job, &unit, &finished));
    }
    let class =
        job.entry().map_or_else(|| main_class(job, &file), |entry| Ok(binary_name(&file, entry.owners())))?;
    runtime.command(job, &class, erased)
}

pub fn binary_name(file: &File, owners: &[String]) -> String {
    let wrapper = file.has_free_methods().then_some(WRAPPER);
    let class = wrapper.into_iter().chain(owners.iter().map(String::as_str)).collect::<Vec<_>>().join("$");
    file.qualified(&class)
}

/// Of several, the class that a site would start.
pub fn main_class(job: &Job, file: &File) -> Result<String, BuildError> {
    let mains =
        file.functions.iter().filter(|function| function.name == "main" && function.parameters.len() <= 1);
    let stem = job.source.name.split('.').next();
    let main = mains.min_by_key(|main| {
        let is_public =
            main.owner().is_some_and(|owner| lexer::contains(&file.tokens, &["public", "class", owner]));
        (main.owners.len(), !is_public, main.owner() != Some("Main"), main.owner() != stem)
    });
    let main =
        main.ok_or_else(|| BuildError::Compile(format!("{} has no `main` method", job.source.name)))?;
    Ok(binary_name(file, &main.owners))
}
