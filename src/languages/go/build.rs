//! Finds Go, and runs `go build`.

use std::fs;
use std::path::Path;

use include_dir::{Dir, include_dir};
use minijinja::context;

use super::diagnostics;
use super::gods::Gods;
use super::outline::{File, TYPES};
use super::unit::{self, MAIN_FILE};

use crate::languages::build::{write_files, write_runtime};
use crate::languages::lexer::has;
use crate::languages::members::{Member, checked_members};
use crate::languages::types::Node;
use crate::languages::{BuildError, Job, Probe, Source, Toolchain, ToolchainError, render};
use crate::system::Command;

static RUNTIME: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/go/runtime");

/// The minor version that brought `min`, `max` and `slices`.
const OLDEST: u32 = 21;

pub fn probe(probe: &Probe) -> Result<Toolchain, ToolchainError> {
    let found = probe.program(&["go"])?;
    let answer = probe.ask(&go(&found).args(["env", "GOROOT", "GOVERSION"]))?;
    let mut lines = answer.lines();
    let real = Some(Path::new(lines.next().unwrap_or_default()).join("bin/go")).filter(|real| real.is_file());
    Toolchain::new(real.unwrap_or(found), lines.next().unwrap_or("this Go"), "go1.", OLDEST)
}

/// The `go` command, kept off the network and clear of the user's settings for other projects.
fn go(program: &Path) -> Command {
    let overrides = [
        ("GOTOOLCHAIN", "local"),
        ("GOPROXY", "off"),
        ("GOENV", "off"),
        ("GOWORK", "off"),
        ("GO111MODULE", "on"),
        ("CGO_ENABLED", "0"),
        ("GOFLAGS", ""),
        ("GOOS", ""),
        ("GOARCH", ""),
        ("GOCACHEPROG", ""),
    ];
    overrides.into_iter().fold(Command::new(program), |command, (name, value)| command.env(name, value))
}

pub fn build(job: &Job) -> Result<Command, BuildError> {
    let file = File::read(&job.source.text);
    let called = checked_members(job)?;
    if called.is_empty() && file.main.is_none() {
        return Err(BuildError::Compile(format!("{} has no `main` function", job.source.name)));
    }
    warm_up(job)?;

    let module = job.folder.join("module");
    write_files(&module, &[(MAIN_FILE, main_file(job, &file, &called)?)])?;
    let source = &Source { name: job.file_name(), ..job.source.clone() };
    let symbols = if job.for_debugger { "-gcflags=-N -l" } else { "-ldflags=-s -w" };
    let compile = go_build(job)?.args([symbols, "-o", "../solution", "."]);
    let mut gods = Gods::new(job.source, &job.toolchain.libraries);
    let errors = loop {
        fs::write(module.join("solution.go"), unit::unit(source, &file, !called.is_empty(), &mut gods)?)?;
        write_module(job, &module, &gods.write(&module)?)?;
        // Go empties its cache of what lay unused. A build that had to refill it is not the file's fault.
        match job.errors_of(&compile, &module).or_else(|_| job.errors_of(&compile, &module))? {
            Some(errors) if gods.learn(&file, &errors)? => {}
            errors => break errors,
        }
    };
    fs::remove_dir_all(&module)?;
    if let Some(errors) = errors {
        return Err(diagnostics::build_error(job, &called, &errors));
    }
    let command = Command::new(job.folder.join("solution"))
        .env("GOMEMLIMIT", "{memory_mib}MiB")
        // The collector's work is CPU time, and it puts every idle core to it.
        .env("GOMAXPROCS", "2")
        .env("GODEBUG", "randautoseed=0");
    Ok(command)
}

/// Go compiles its standard library on first use. Done apart and in steps, that is never taken for
/// a file that is slow to compile.
fn warm_up(job: &Job) -> Result<(), BuildError> {
    let make = |folder: &Path| {
        write_module(job, folder, "")?;
        job.compile(&go_build(job)?.arg("runtime"), folder)?;
        job.compile(&go_build(job)?.arg("./driver"), folder)
    };
    job.tools.shared("Go runtime", &make).map(drop)
}

fn write_module(job: &Job, folder: &Path, requirements: &str) -> std::io::Result<()> {
    write_runtime(&folder.join("driver"), &RUNTIME)?;
    fs::write(
        folder.join("go.mod"),
        format!("module solution\n\ngo 1.{}\n{requirements}", job.toolchain.release),
    )
}

/// Without paths in its output, Go finds the driver in its cache from any folder.
fn go_build(job: &Job) -> Result<Command, BuildError> {
    let command = go(&job.toolchain.program).env("GOCACHE", job.tools.compiler_cache("go")?);
    Ok(command.args(["build", "-trimpath", "-buildvcs=false"]).args(&job.overrides.flags))
}

/// The function that makes the object of a method, if it needs no arguments.
pub fn plain_constructor(job: &Job, file: &File) -> Option<String> {
    let owners = job.entry().map(|entry| entry.owners());
    let constructor = file.functions.iter().find(|own| {
        let is_plain = own.parameters.is_empty() && !file.generic.contains(own.symbol.as_str());
        own.is_constructor && is_plain && Some(&own.owners[..]) == owners
    });
    constructor.map(|own| own.symbol.clone())
}

fn main_file(job: &Job, file: &File, called: &[Member]) -> anyhow::Result<String> {
    let describe = |member: &Member| {
        let function = member.function;
        context! {
            symbol => function.map(|own| own.symbol.clone()),
            receiver => function.filter(|own| own.needs_instance).and_then(|own| own.owner()),
            is_generic => function.is_some_and(|own| file.generic.contains(own.symbol.as_str())),
            has_result => function.is_some_and(|own| !own.result.text.is_empty()),
            types => member.arguments().map(|(_, given)| TYPES.spell(given)).collect::<Vec<_>>(),
            wanted => member.answer_type().to_string(),
        }
    };
    let reply = job.reply();
    let missing =
        reply.given_nodes().filter(|node| has(&file.tokens, node.name) && !file.names.contains(node.name));
    let context = context! {
        class => job.entry().filter(|entry| entry.is_class()).map(|entry| entry.name()),
        in_place => reply.in_place.map_or(-1, |index| index as i64),
        with_result => reply.with_result,
        table => reply.table.map(Node::value),
        constructor => plain_constructor(job, file),
        members => called.iter().map(describe).collect::<Vec<_>>(),
        nodes => missing.map(Node::value).collect::<Vec<_>>(),
    };
    render(concat!(include_str!("given.go.j2"), include_str!("main.go.j2")), context)
}
