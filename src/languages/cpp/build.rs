//! Builds a C++ file, trying each way of meeting the standard library until one works.

use std::collections::BTreeSet;

use minijinja::context;

use super::driver::Driver;
use super::prelude::{self, Mode};
use super::{arrays, recursion};
use crate::languages::c_family::callee::{Callee, calls, user_macros};
use crate::languages::c_family::compiler::{Compiler, RuntimeParts};
use crate::languages::c_family::diagnostics::Errors;
use crate::languages::c_family::edits::Edits;
use crate::languages::c_family::files::{Files, local_headers};
use crate::languages::c_family::{missing_header, nodes, probe};
use crate::languages::{BuildError, Job, lexer, render};
use crate::system::Command;

/// The toolchain's fact that it has C++23's `this auto`.
pub const EXPLICIT_THIS: &str = "explicit_this";

const TEMPLATES: &[(&str, &str)] = &[
    ("bits/stdc++.h", include_str!("stdc++.h.j2")),
    ("judge_slow_headers.h", include_str!("slow_headers.h.j2")),
];

// The first flag stops a function that ends without its `return`, which might otherwise pass by luck.
const PARTS: RuntimeParts = RuntimeParts {
    language: "c++",
    flags: &["-fsanitize=return", "-Wno-narrowing", "-Wno-register"],
    prelude: include_str!("prelude.h"),
    files: &[
        ("judge_harness.h", include_str!("harness.h")),
        ("judge_table.h", include_str!("table.h")),
        ("judge_gnu_helpers.h", include_str!("gnu_helpers.h")),
    ],
    templates: TEMPLATES,
};
const DEBUG_PARTS: RuntimeParts =
    RuntimeParts { flags: &["-D_GLIBCXX_ASSERTIONS", "-Wno-narrowing", "-Wno-register"], ..PARTS };

pub fn build(job: &Job) -> Result<Command, BuildError> {
    let headers = local_headers(job.source, job.overrides);
    let files = Files::read(job.source, &headers);
    let calls = calls(&files.solution, job)?;
    let compiler = Compiler::prepare(job, if job.debug { &DEBUG_PARTS } else { &PARTS }, &files)?;

    let mut failures: Vec<Errors> = Vec::new();
    let mut uncertain_lines = BTreeSet::new();
    for mode in prelude::modes(&files) {
        if !mode.is_promising(&files, &failures) {
            continue;
        }
        let mut edits = Edits::new(&job.source.text);
        if !job.toolchain.facts.contains_key(EXPLICIT_THIS) {
            uncertain_lines = recursion::rewrite(&files.solution.code.tokens, &mut edits);
        }
        let build = |edits: Edits| {
            let unit = unit(job, &files, &calls, mode, edits)?;
            match compiler.build(&unit, mode != Mode::Bare, &[])? {
                // Clang lets a member be named as its type is, as in `stack<int> stack;`.
                Err(errors) if errors.says(&["changes meaning"]) => {
                    compiler.build(&unit, mode != Mode::Bare, &["-fpermissive"])
                }
                outcome => Ok(outcome),
            }
        };
        let mut with_arrays = edits.clone();
        let is_gcc = !probe::is_clang(job.toolchain);
        let outcome = match is_gcc && arrays::rewrite(&files.solution.code, &mut with_arrays)? {
            // The rewrite may have taken something else for such an array.
            true => match build(with_arrays)? {
                Err(errors) => build(edits)?.map_err(|_| errors),
                built => built,
            },
            false => build(edits)?,
        };
        match outcome {
            Ok(command) => return Ok(command),
            Err(errors) => failures.push(errors),
        }
    }
    // The mode that suits the file best leaves only the user's own errors.
    let errors = failures.into_iter().min_by_key(Errors::count).expect("there is always a mode");
    Err(match errors.first_line() {
        Some(line) if uncertain_lines.contains(&line) => {
            errors.needs_newer(job.source, &job.toolchain.version)
        }
        _ => missing_header::error(job, &errors, "cpp")
            .unwrap_or_else(|| errors.build_error(job.source, &job.toolchain.version)),
    })
}

fn unit(
    job: &Job,
    files: &Files,
    calls: &[Callee],
    mode: Mode,
    mut edits: Edits,
) -> Result<String, BuildError> {
    let is_wrapped = mode == Mode::Wrapped;
    let root = if is_wrapped { "::judge_own" } else { "" };
    let driver =
        job.entry().map(|entry| Driver { files, entry, calls, root }.write(&mut edits)).transpose()?;
    if driver.is_some() || is_wrapped {
        demote_main(files, &mut edits);
    }

    let mut headers = Vec::new();
    if mode == Mode::Bare {
        headers.extend((driver.is_some() || edits.mentions("judge_harness")).then_some("judge_harness.h"));
    } else if prelude::needs_slow_headers(files) {
        headers.push("judge_slow_headers.h");
    }
    if job.reply().table.is_some() {
        headers.push("judge_table.h");
    }
    if is_wrapped {
        // Included here first, they are empty by the time the namespace holds them.
        headers.extend(files.library_includes());
    }
    let searches_bitsets = files.mentions(|word| ["_Find_first", "_Find_next"].contains(&word));
    if searches_bitsets || files.mentions(|word| ["__gcd", "__lg"].contains(&word)) {
        headers.push("judge_gnu_helpers.h");
    }
    let values = context! {
        searches_bitsets,
        headers => headers.into_iter().map(str::to_owned).collect::<Vec<_>>(),
        is_wrapped,
        nodes => nodes::missing(files, calls),
        macros => user_macros(files, calls),
        source => edits.apply(),
        driver,
    };
    Ok(render(include_str!("unit.cpp.j2"), values)?)
}

/// Spells out what only the real `main` may leave unsaid: its result type and its last `return`.
fn demote_main(files: &Files, edits: &mut Edits) {
    for main in files.solution.declarations.functions.iter().filter(|function| function.is_main()) {
        if main.result.is_empty() {
            edits.insert(main.name.offset, "signed");
        }
        if let Some(end) = files.solution.closing_brace(main).filter(|_| !lexer::has(&main.result, "void")) {
            edits.insert(end.offset, "return 0;");
        }
    }
}
