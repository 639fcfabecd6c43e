//! Compiles the user's file, and tells the driver what to call.

use super::diagnostics::{self, Error};
use super::outline::{File, WRAPPER};
use super::prelude::{self, Prelude, foreign_usings};
use super::runtime::Runtime;
use super::tokens::DEFINED;
use crate::languages::build::write_files;
use crate::languages::members::{Member, checked_members};
use crate::languages::{BuildError, Function, Job};
use crate::system::Command;

pub fn build(job: &Job) -> Result<Command, BuildError> {
    let (file, runtime) = (File::read(&job.source.text), Runtime::get(job)?);
    let class = |owners: &[String]| {
        let outer = match owners {
            _ if file.needs_wrapper() => Some(WRAPPER),
            [] => Some("Program"),
            _ => None,
        };
        outer.into_iter().chain(owners.iter().map(String::as_str)).collect::<Vec<_>>().join(".")
    };
    let mains = file.functions().filter(|function| function.symbol == "Main" && !function.needs_instance);
    let main = mains.min_by_key(|main| (main.owners.len(), main.owner() != Some("Program")));
    let target = match main.filter(|_| job.entry().is_none()) {
        _ if file.has_top_level_statements() => Some("-target:exe".to_owned()),
        main => main.map(|main| format!("-main:{}", class(&main.owners))),
    };
    let compiler = runtime
        .compiler("solution.dll", ["unit.cs", "prelude.cs"])
        .args([target.clone().unwrap_or_else(|| "-target:library".to_owned()), format!("-define:{DEFINED}")])
        .args(job.debug.then_some("-checked"))
        .args(&job.overrides.flags);
    compile(job, &file, &compiler)?;

    let (host, members) = (runtime.host(job), checked_members(job)?);
    let Some(entry) = job.entry() else {
        let missing = || BuildError::Compile(format!("{} has no `Main` method", job.source.name));
        return target.map(|_| Runtime::as_program(host)).ok_or_else(missing);
    };
    Ok(host
        .arg(class(entry.owners()))
        .args(job.reply().arguments())
        .args(members.iter().map(|member| describe(member, &file))))
}

/// Tries once more if another prelude could fix the errors.
fn compile(job: &Job, file: &File, compiler: &Command) -> Result<(), BuildError> {
    let attempt = |prelude: &Prelude| {
        let unit = prelude::unit(&job.source.text, file);
        write_files(job.folder, &[("unit.cs", unit), ("prelude.cs", prelude.render(job, file)?)])?;
        diagnostics::errors(&job.tools.run(compiler, job.folder)?)
    };
    let (usual, mut other) = (Prelude::usual(), Prelude::usual());
    let errors = attempt(&usual)?;
    // The file's own names win over those that it never asked for.
    other.namespaces.retain(|namespace| !errors.iter().any(|error| error.is_clash_with(namespace)));
    // Its project had a `TreeNode` of its own, and some let the value be null, as the sites' notation does.
    other.has_nullable_values = foreign_usings(file).next().is_some()
        && job.source.text.contains("TreeNode")
        && errors.iter().any(Error::wants_nullable);
    if errors.is_empty() || other != usual && attempt(&other)?.is_empty() {
        return Ok(());
    }
    Err(diagnostics::build_error(job, file, &errors))
}

/// One member, as `Target.cs` reads it.
fn describe(member: &Member, file: &File) -> String {
    let unnamed = Function::default();
    let (function, given) = (member.function.unwrap_or(&unnamed), member.signature.parameters.len());
    let (name, count) = (&function.symbol, function.parameters.len());
    let overloads = file
        .functions()
        .filter(|own| (&own.symbol, &own.owners, own.parameters.len()) == (name, &function.owners, count));
    let is_other = |own: &&Function| {
        own.parameters.iter().zip(&function.parameters).any(|(own, its)| own.text != its.text)
    };
    let place = overloads.take_while(is_other).count();
    let name = if function.is_constructor { "" } else { name };
    format!("{name},{},{given},{count},{place}", member.answer_type())
}
