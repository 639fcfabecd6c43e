//! Builds a C file.

use std::collections::BTreeSet;

use minijinja::context;

use super::driver::Driver;
use crate::languages::c_family::callee::{Callee, calls};
use crate::languages::c_family::compiler::{Compiler, RuntimeParts};
use crate::languages::c_family::declarations::Definition;
use crate::languages::c_family::edits::Edits;
use crate::languages::c_family::files::{File, Files, local_headers};
use crate::languages::c_family::{missing_header, nodes, uthash};
use crate::languages::lexer::Token;
use crate::languages::{BuildError, Job, render};
use crate::model::Type;
use crate::system::Command;

// A plain `inline` function must link. Newer compilers make errors of what sites let pass with a warning.
const PARTS: RuntimeParts = RuntimeParts {
    language: "c",
    flags: &[
        "-fgnu89-inline",
        "-Wno-implicit-int",
        "-Wno-implicit-function-declaration",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
    ],
    prelude: include_str!("prelude.h"),
    files: &[
        ("judge_values.h", include_str!("values.h")),
        ("values.c", include_str!("values.c")),
        ("uthash.h", include_str!("uthash.h")),
    ],
    templates: &[],
};

/// The names that the driver needs, and that the prelude does not declare, so that a clash would pass unseen.
const UNDECLARED: [&str; 4] = ["main", "open", "mmap", "fstat"];

pub fn build(job: &Job) -> Result<Command, BuildError> {
    let headers = local_headers(job.source, job.overrides);
    let files = Files::read(job.source, &headers);
    let (renamed, plain) = (unit(job, &files, true)?, job.for_debugger.then(|| unit(job, &files, false)));
    let compiler = Compiler::prepare(job, &PARTS, &files)?;
    let uthash = uthash::flag(job);
    let flags: Vec<_> = uthash.as_deref().into_iter().collect();
    // A debugger should know things by the user's names, unless one clashes.
    if let Some(Ok(command)) = plain.map(|plain| compiler.build(&plain?, true, &flags)).transpose()? {
        return Ok(command);
    }
    match compiler.build(&renamed, true, &flags)? {
        Ok(command) => Ok(command),
        Err(errors) => {
            compiler.build(&renamed, false, &[&flags[..], &["-std=gnu2x"]].concat())?.map_err(|_| {
                uthash::gap(job, &errors)
                    .or_else(|| missing_header::error(job, &errors, "c"))
                    .unwrap_or_else(|| errors.build_error(job.source, &job.toolchain.version))
            })
        }
    }
}

fn unit(job: &Job, files: &Files, renames_all: bool) -> Result<String, BuildError> {
    let calls = calls(&files.solution, job)?;
    let mut edits = Edits::new(&job.source.text);
    guard_ends(&files.solution, &calls, &mut edits);
    let driver = job.entry().map(|_| Driver { files, calls: &calls }.write(&mut edits)).transpose()?;

    // Every name that the file defines is renamed, so that none clashes with the library's `y1` or `index`,
    // and none, such as `read`, replaces a function that the runtime calls.
    let mut own_names = BTreeSet::new();
    for declarations in files.all().map(|file| &file.declarations) {
        own_names.extend(&declarations.globals);
        own_names
            .extend(declarations.functions.iter().filter(|own| own.body.is_some()).map(|own| own.name.text));
    }
    let is_macro = |name: &str| files.all().any(|file| file.code.all_macros.contains(name));
    own_names.retain(|name| !is_macro(name) && (driver.is_some() || *name != "main"));
    let is_borrowed =
        |name: &str| !own_names.contains(name) && !is_macro(name) && files.mentions(|word| word == name);
    let extremes =
        [["MAX", ">"], ["MIN", "<"]].into_iter().filter(|[name, _]| is_borrowed(name)).map(Vec::from);
    let includes_uthash =
        files.all().flat_map(|file| &file.code.includes).any(|own| own.path.ends_with("uthash.h"));
    let renamed = own_names.iter().copied().filter(|name| renames_all || UNDECLARED.contains(name));
    let values = context! {
        extremes => extremes.collect::<Vec<_>>(),
        needs_uthash => is_borrowed("UT_hash_handle") && !includes_uthash,
        own_names => renamed.map(str::to_owned).collect::<Vec<_>>(),
        nodes => nodes::missing(files, &calls),
        source => edits.apply(),
        driver,
    };
    Ok(render(include_str!("unit.c.j2"), values)?)
}

/// Stops a function that ends without its `return`, which might otherwise pass by luck. C allows that
/// where the caller ignores the result, so only functions whose result is always used are guarded.
fn guard_ends(file: &File, calls: &[Callee], edits: &mut Edits) {
    let tokens = &file.code.tokens;
    let is_always_used = |function: &Definition| {
        let is_mention =
            |pair: &&[Token]| pair[1].is(function.name.text) && pair[1].offset != function.name.offset;
        // A word before the name makes a prototype, unless it is one of these.
        let is_prototype = |pair: &&[Token]| pair[0].is_word() && !pair[0].is_any("return else do");
        let mut sites = tokens.windows(2).filter(is_mention).filter(|pair| !is_prototype(pair)).peekable();
        sites.peek().is_some() && sites.all(|site| !site[0].is_any("; { } ) : , ? else do"))
    };
    for function in &file.declarations.functions {
        let is_answer = calls.iter().any(|call| {
            call.definition.name.offset == function.name.offset
                && (call.function.is_constructor || call.signature.returns != Type::Void)
        });
        let returns_value = function.result.last().is_some_and(|last| !last.is("void"));
        let is_guarded =
            |_: &_| returns_value && !function.is_main() && (is_answer || is_always_used(function));
        if let Some(end) = file.closing_brace(function).filter(is_guarded) {
            edits.insert(end.offset, &format!("judge_missing_return({});", function.name.line));
        }
    }
}
