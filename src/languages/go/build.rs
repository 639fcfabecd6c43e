//! Runs `go build`.

use std::fs;
use std::path::Path;

use minijinja::context;

use super::outline::File;
use super::starter::type_name;
use super::{diagnostics, go, gods, minor_version, unit};
use crate::languages::members::{Member, members};
use crate::languages::template::render;
use crate::languages::{BuildError, Entry, Job, Runnable, Target};
use crate::system::process::{Command, Finished};

const RUNTIME: [(&str, &str); 4] = [
    ("serve.go", include_str!("runtime/serve.go")),
    ("decode.go", include_str!("runtime/decode.go")),
    ("encode.go", include_str!("runtime/encode.go")),
    ("node.go", include_str!("runtime/node.go")),
];

/// The generated file. `serve.go` knows it by this name too.
pub const MAIN_FILE: &str = "judge-main.go";

pub fn build(job: &Job) -> Result<Runnable, BuildError> {
    let file = File::read(&job.source.text);
    let called = match job.target {
        Target::Driver { interface, entry, .. } => members(job.source, interface, entry)?,
        Target::Program if file.main.is_some() => Vec::new(),
        Target::Program => {
            return Err(BuildError::Compile(format!("{} has no `main` function", job.source.name)));
        }
    };
    let unit = unit::unit(job.source, &file, !called.is_empty())?;
    warm_up(job)?;

    let module = job.folder.join("module");
    write_module(job, &module)?;
    if unit.contains(gods::ROOT) {
        gods::write(&module)?;
    }
    fs::write(module.join("solution.go"), unit)?;
    fs::write(module.join(MAIN_FILE), main_file(job, &file, &called)?)?;
    let attempt = || go_build(job, &module, &["-ldflags=-s -w", "-o", "../solution", "."]);
    // Go empties its cache of what lay unused. A build that had to refill it is not the file's fault.
    let finished = attempt().or_else(|_| attempt())?;
    fs::remove_dir_all(&module)?;
    if !finished.exit.success() {
        return Err(diagnostics::blame(job, &called, &String::from_utf8_lossy(&finished.stderr)));
    }
    let command = Command::new(job.folder.join("solution"))
        .env("GOMEMLIMIT", "{memory_mib}MiB")
        // The collector's work is CPU time, and it puts every idle core to it.
        .env("GOMAXPROCS", "2")
        .env("GODEBUG", "randautoseed=0");
    Ok(Runnable { command })
}

/// Go compiles its standard library on first use. Done apart and in steps, that is never taken for
/// a file that is slow to compile.
fn warm_up(job: &Job) -> Result<(), BuildError> {
    let make = |folder: &Path| {
        write_module(job, folder)?;
        for package in ["runtime", "./driver"] {
            let finished = go_build(job, folder, &[package])?;
            if !finished.exit.success() {
                let said = String::from_utf8_lossy(&finished.stderr);
                return Err(anyhow::anyhow!("cannot build the judge's Go runtime: {said}").into());
            }
        }
        Ok(())
    };
    job.tools.shared("runtime", &make).map(drop)
}

fn write_module(job: &Job, folder: &Path) -> Result<(), BuildError> {
    fs::create_dir_all(folder.join("driver"))?;
    for (name, text) in RUNTIME {
        fs::write(folder.join("driver").join(name), text)?;
    }
    let minor = minor_version(&job.toolchain.version);
    Ok(fs::write(folder.join("go.mod"), render(include_str!("go.mod.j2"), context! { minor })?)?)
}

/// Without paths in its output, Go finds the driver in its cache from any folder.
fn go_build(job: &Job, folder: &Path, arguments: &[&str]) -> Result<Finished, BuildError> {
    let command = go(&job.toolchain.program)
        .env("GOCACHE", job.tools.compiler_cache("go")?)
        .args(["build", "-trimpath", "-buildvcs=false"])
        .args(&job.overrides.flags)
        .args(arguments);
    job.tools.run(&command, folder)
}

fn main_file(job: &Job, file: &File, called: &[Member]) -> anyhow::Result<String> {
    let (class, in_place) = match job.target {
        Target::Driver { entry: entry @ Entry::Class { .. }, .. } => (Some(entry.name()), None),
        Target::Driver { in_place, .. } => (None, *in_place),
        Target::Program => (None, None),
    };
    let describe = |member: &Member| {
        let function = member.function;
        context! {
            symbol => function.map(|own| own.symbol.clone()),
            receiver => function.filter(|own| own.needs_instance).and_then(|own| own.owner()),
            is_generic => function.is_some_and(|own| file.generic.contains(own.symbol.as_str())),
            has_result => function.is_some_and(|own| !own.result.text.is_empty()),
            types => member.arguments().map(|(_, given)| type_name(given)).collect::<Vec<_>>(),
            wanted => member.answer_type(in_place).to_string(),
        }
    };
    let is_missing = |name: &&str| file.mentions(name) && !file.names.contains(name);
    let context = context! {
        class,
        is_class => class.is_some(),
        in_place => in_place.map_or(-1, |index| index as i64),
        members => called.iter().map(describe).collect::<Vec<_>>(),
        site_types => ["ListNode", "TreeNode"].into_iter().filter(is_missing).collect::<Vec<_>>(),
    };
    render(include_str!("main.go.j2"), context)
}
