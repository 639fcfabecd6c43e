//! Builds a C++ file, trying each way of meeting the standard library until one works.

use std::collections::BTreeSet;

use minijinja::context;

use super::driver::Driver;
use super::prelude::{self, Setting};
use super::{EXPLICIT_THIS, arrays, recursion};
use crate::languages::c_family::compiler::{Compiler, Kit};
use crate::languages::c_family::diagnostics::Rejection;
use crate::languages::c_family::edits::Edits;
use crate::languages::c_family::files::{Files, local_headers};
use crate::languages::c_family::nodes;
use crate::languages::c_family::outline::{Call, calls, user_macros};
use crate::languages::template::render;
use crate::languages::{BuildError, Job, Runnable, Target};

const FILES: &[(&str, &str)] = &[
    ("bits/stdc++.h", include_str!("stdc++.h")),
    ("judge_rare.h", include_str!("rare.h")),
    ("judge_harness.h", include_str!("harness.h")),
];

// The first flag stops a function that ends without its `return`, which might otherwise pass by luck.
const KIT: Kit = Kit {
    language: "c++",
    flags: &["-fsanitize=return", "-Wno-narrowing", "-Wno-register"],
    prelude: include_str!("prelude.h"),
    files: FILES,
};
const DEBUG_KIT: Kit = Kit { flags: &["-D_GLIBCXX_ASSERTIONS", "-Wno-narrowing", "-Wno-register"], ..KIT };

pub fn build(job: &Job) -> Result<Runnable, BuildError> {
    let headers = local_headers(job.source, job.overrides);
    let files = Files::read(job.source, &headers);
    let calls = calls(&files.solution, job)?;
    let compiler = Compiler::prepare(job, if job.debug { &DEBUG_KIT } else { &KIT }, &files)?;

    let mut rejections: Vec<Rejection> = Vec::new();
    let mut doubtful_lines = BTreeSet::new();
    for setting in prelude::settings(&files) {
        if !setting.is_promising(&files, &rejections) {
            continue;
        }
        let mut edits = Edits::new(&job.source.text);
        if !job.toolchain.facts.contains_key(EXPLICIT_THIS) {
            doubtful_lines = recursion::rewrite(&files.solution.code.tokens, &mut edits);
        }
        let build = |edits: Edits| {
            let unit = unit(job, &files, &calls, setting, edits)?;
            match compiler.build(&unit, setting != Setting::Bare, &[])? {
                // Clang lets a member be named as its type is, as in `stack<int> stack;`.
                Err(rejection) if rejection.says(&["changes meaning"]) => {
                    compiler.build(&unit, setting != Setting::Bare, &["-fpermissive"])
                }
                outcome => Ok(outcome),
            }
        };
        let mut with_arrays = edits.clone();
        let is_gcc = !job.toolchain.version.contains("clang");
        let outcome = match is_gcc && arrays::rewrite(&files.solution.code, &mut with_arrays)? {
            // The rewrite may have taken something else for such an array.
            true => match build(with_arrays)? {
                Err(rejection) => build(edits)?.map_err(|_| rejection),
                built => built,
            },
            false => build(edits)?,
        };
        match outcome {
            Ok(runnable) => return Ok(runnable),
            Err(rejection) => rejections.push(rejection),
        }
    }
    // The setting that suits the file best leaves only the user's own errors.
    let rejection = rejections.into_iter().min_by_key(Rejection::count).expect("there is always a setting");
    Err(match rejection.first_line() {
        Some(line) if doubtful_lines.contains(&line) => {
            rejection.needs_newer(job.source, &job.toolchain.version)
        }
        _ => rejection.into_error(job.source, &job.toolchain.version),
    })
}

fn unit(
    job: &Job,
    files: &Files,
    calls: &[Call],
    setting: Setting,
    mut edits: Edits,
) -> Result<String, BuildError> {
    let is_wrapped = setting == Setting::Wrapped;
    let driver = match *job.target {
        Target::Driver { entry, in_place, .. } => {
            let root = if is_wrapped { "::judge_own" } else { "" };
            Some(Driver { entry, calls, in_place, root }.write(&mut edits)?)
        }
        Target::Program => None,
    };
    if driver.is_some() || is_wrapped {
        demote_main(files, &mut edits);
    }

    let mut headers = Vec::new();
    if setting == Setting::Bare {
        headers.extend((driver.is_some() || edits.mention("judge_harness")).then_some("judge_harness.h"));
    } else if prelude::needs_rare_headers(files) {
        headers.push("judge_rare.h");
    }
    if is_wrapped {
        // Included here first, they are empty by the time the namespace holds them.
        headers.extend(files.library_includes());
    }
    let values = context! {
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
        let end = main.body.as_ref().and_then(|body| files.solution.code.tokens.get(body.end));
        if let Some(end) = end.filter(|_| !main.result.iter().any(|token| token.is("void"))) {
            edits.insert(end.offset, "return 0;");
        }
    }
}
