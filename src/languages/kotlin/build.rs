//! Compiles the user's file, and names the class to start.

use anyhow::anyhow;

use super::diagnostics::{Error, build_error};
use super::unit::{TOP_LEVEL, Unit, file_name};
use super::{compiler, lines, outline};
use crate::languages::build::write_files;
use crate::languages::java::outline::File;
use crate::languages::java::runtime::Runtime;
use crate::languages::members::checked_members;
use crate::languages::{BuildError, Function, Job, lexer};
use crate::system::{Command, parallel};

pub fn build(job: &Job) -> Result<Command, BuildError> {
    let file = outline::read(&job.source.text);
    let library = compiler::standard_library(job.toolchain);
    let (runtime, compiled) = parallel::both(|| Runtime::get(job, Some(&library)), || compile(job, &file));
    let runtime = compiled.and(runtime)?;
    lines::restore(&job.folder.join("classes"))?;
    for function in checked_members(job)?.iter().filter_map(|member| member.function) {
        refuse_unsigned(job, function)?;
    }
    let owners = match job.entry() {
        Some(entry) => entry.owners(),
        // `@JvmStatic` puts a companion's `main` in the class around it.
        None => main(job, &file).map(|main| &main.owners[..main.owners.len().min(1)])?,
    };
    runtime.command(job, &binary_name(&file, owners), outline::erased)
}

/// Sites differ in which `ArrayDeque` a file gets unasked, so one that fails with Kotlin's is tried with Java's.
pub fn compile(job: &Job, file: &File) -> Result<Unit, BuildError> {
    let attempt = |unit: &Unit| -> Result<_, BuildError> {
        let path = format!("source/{}", file_name(job.source));
        write_files(job.folder, &[(&*path, &unit.text), ("Given.kt", &unit.given)])?;
        let finished = compiler::compile(job, &[&path, "Given.kt"])?;
        if finished.exit.success() { Ok(Vec::new()) } else { Error::all_in(&finished, &path, unit) }
    };
    let unit = Unit::new(job, file, false)?;
    let errors = attempt(&unit)?;
    if errors.is_empty() {
        return Ok(unit);
    }
    let other = Unit::new(job, file, true)?;
    if other.text == unit.text || errors.iter().any(Error::is_of_syntax) {
        return Err(build_error(job, &unit, &errors));
    }
    match attempt(&other)? {
        others if others.is_empty() => Ok(other),
        others => Err(build_error(job, &unit, if others.len() < errors.len() { &others } else { &errors })),
    }
}

/// The JVM sees a signed number in their place, so the driver would misread a large one.
fn refuse_unsigned(job: &Job, function: &Function) -> Result<(), BuildError> {
    let mut declared = function.parameters.iter().chain([&function.result]).map(|own| &own.text);
    match declared.find(|text| ["UInt", "ULong", "UShort", "UByte"].iter().any(|name| text.contains(name))) {
        Some(text) => Err(anyhow!(
            "{}:{}: the judge cannot pass or take `{text}`; declare `Int` or `Long`, and convert it inside",
            job.source.name,
            function.line
        )
        .into()),
        None => Ok(()),
    }
}

pub fn binary_name(file: &File, owners: &[String]) -> String {
    let class = if owners.is_empty() { TOP_LEVEL.to_owned() } else { owners.join("$") };
    file.qualified(&class)
}

/// The one that the JVM would start.
pub fn main<'a>(job: &Job, file: &'a File) -> Result<&'a Function, BuildError> {
    let starts = |function: &&Function| match (&function.owners[..], function.parameters.len()) {
        ([], count) => count <= 1,
        (_, count) => count == 1 && lexer::has(&file.tokens, "JvmStatic"),
    };
    let mains = file.functions.iter().filter(|function| function.name == "main").filter(starts);
    mains.min_by_key(|main| (main.owners.len(), main.parameters.is_empty())).ok_or_else(|| {
        BuildError::Compile(format!("{} has no `fun main()` outside its classes", job.source.name))
    })
}
