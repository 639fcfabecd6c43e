//! Finds Node, and readies JavaScript for the runtime.

use std::path::{Path, PathBuf};
use std::time::Duration;

use include_dir::{Dir, include_dir};
use serde_json::json;

use super::{libraries, rewrite, types};
use crate::languages::build::{write_files, write_runtime};
use crate::languages::libraries::for_runtime;
use crate::languages::scripting::{self, Call};
use crate::languages::{BuildError, Job, Probe, Toolchain, ToolchainError};
use crate::system::{Command, process};

static RUNTIME: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/javascript/runtime");

pub const PROGRAMS: &[&str] = &["node", "nodejs"];
const OLDEST_NODE: u32 = 18;

/// A million light frames fit, and endless recursion ends before the default memory limit.
const STACK_BYTES: u64 = 160 << 20;

/// Node, without the user's options, and without the certificates that triple the time of its start.
pub fn node(program: &Path) -> Command {
    Command::new(program).env("NODE_OPTIONS", "").env("NODE_EXTRA_CA_CERTS", "").env("NODE_NO_WARNINGS", "1")
}

pub fn probe(probe: &Probe) -> Result<Toolchain, ToolchainError> {
    let script = node(&probe.program(PROGRAMS)?).args(["-e", include_str!("probe.js")]);
    scripting::toolchain(probe, &script, "Node", OLDEST_NODE)
}

/// V8 trusts the size that it is told, and needs room beyond it to throw its error.
fn usable_stack() -> u64 {
    let real = process::stack_bytes();
    STACK_BYTES.min(real - (real / 4).min(2 << 20))
}

pub fn runtime(job: &Job) -> Result<PathBuf, BuildError> {
    job.tools.shared("Node runtime", &|folder| Ok(write_runtime(folder, &RUNTIME)?))
}

/// Builds `code`, which is the user's file or what its TypeScript became.
pub fn build_code(job: &Job, code: &str) -> Result<Command, BuildError> {
    let call = Call::new(job, types::conversion);
    let entry = call.as_ref().and_then(|call| call.path.last()).map(String::as_str);
    let has_site_node = job.reply().site_node().is_some();
    let rewritten = rewrite::rewrite(code, entry, job.toolchain.fact("modules"), has_site_node)?;
    let plan = json!({
        "name": job.source.name,
        "for_debugger": job.for_debugger,
        "call": call,
        "libraries": for_runtime(job),
    });
    let files = [
        ("plan.json", &plan.to_string()),
        ("source.txt", &job.source.text),
        ("plain.js", &rewritten.plain),
        ("guarded.js", &rewritten.guarded),
    ];
    write_files(job.folder, &files)?;
    let (program, runtime) = (&job.toolchain.program, runtime(job)?);
    scripting::run_step(job, &node(program).arg(runtime.join("check.js")), job.folder)?;

    let mut command = Command::new(program)
        .arg(format!("--stack-size={}", usable_stack() >> 10))
        .arg("--trace-sigint")
        .arg("--max-old-space-size={memory_mib}")
        .arg("--max-semi-space-size={young_mib}")
        .args(&job.overrides.flags)
        .args([&runtime.join("start.js"), job.folder])
        .env("UV_USE_IO_URING", "0")
        .env("NODE_NO_WARNINGS", "1")
        .reading(program)
        .reading(runtime);
    // Node reads OpenSSL's settings as it starts.
    command.readable.extend(job.toolchain.folders(&["lib", "ssl"]));
    command.start_up = Duration::from_millis(150);
    Ok(libraries::allow(command, &job.toolchain.libraries))
}
