//! Finds Node, and readies JavaScript for the runtime.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::{DESCRIPTOR, habits, rewrite, statements, types};
use crate::languages::scripting::{self, Call, runtime_files};
use crate::languages::toolchain::ask;
use crate::languages::{BuildError, Job, Overrides, Runnable, Toolchain, ToolchainError};
use crate::system::process::Command;

const OLDEST_NODE: u32 = 18;

/// A million light frames fit, and endless recursion ends before the default memory limit.
const STACK_KIB: u64 = 160 << 10;

const RUNTIME: &[(&str, &str)] = runtime_files![
    "check.js",
    "decode.js",
    "driver.js",
    "encode.js",
    "errors.js",
    "heaps.js",
    "lodash.js",
    "newer.js",
    "package.json",
    "prelude.js",
    "prints.js",
    "queues.js",
    "start.js",
    "strip.js",
];

#[derive(Deserialize)]
struct Description {
    program: PathBuf,
    version: String,
    modules: Vec<String>,
    strips_types: bool,
}

/// Node, without the user's options, and without the certificates that triple the time of its start.
pub fn node(program: &Path) -> Command {
    Command::new(program).env("NODE_OPTIONS", "").env("NODE_EXTRA_CA_CERTS", "").env("NODE_NO_WARNINGS", "1")
}

pub fn probe(overrides: &Overrides) -> Result<Toolchain, ToolchainError> {
    let program = overrides.candidates(DESCRIPTOR.programs)?.swap_remove(0);
    let answer = ask(&node(&program).args(["-e", include_str!("probe.js")]))?;
    let found: Description = (answer.lines().find_map(|line| serde_json::from_str(line).ok()))
        .ok_or_else(|| ToolchainError(format!("{} is not Node", program.display())))?;
    if found.version.split('.').next().and_then(|major| major.parse().ok()) < Some(OLDEST_NODE) {
        return Err(ToolchainError(format!(
            "{} is Node {}, which is too old",
            program.display(),
            found.version
        )));
    }
    let facts = [("modules", found.modules.join(" ")), ("strips_types", found.strips_types.to_string())];
    Ok(Toolchain {
        libraries: Vec::new(),
        program: found.program,
        version: format!("Node {}", found.version),
        facts: facts.into_iter().map(|(name, fact)| (name.to_owned(), fact)).collect(),
        watched: Vec::new(),
    })
}

pub fn runtime(job: &Job) -> Result<PathBuf, BuildError> {
    job.tools.shared("Node runtime", &|folder| Ok(scripting::write_files(folder, RUNTIME)?))
}

/// Builds `code`, which is the user's file or what its TypeScript became.
pub fn finish(job: &Job, code: &str) -> Result<Runnable, BuildError> {
    let call = Call::new(job.target, types::conversion);
    let entry = call.as_ref().and_then(|call| call.path.last());
    let tokens = statements::tokenize(code);
    if let Some(class) = habits::absent_container(&tokens) {
        let name = &job.source.name;
        return Err(
            anyhow::anyhow!("{name} needs `{class}` of @datastructures-js, which the judge lacks").into()
        );
    }
    let built_in = job.toolchain.facts.get("modules").map_or("", String::as_str);
    let rewritten = rewrite::rewrite(code, &tokens, entry.map(String::as_str), built_in)?;
    let plan = json!({
        "name": job.source.name,
        "call": call,
        "expects_elements": habits::expects_elements(&tokens),
        "lodash": habits::lodash_calls(&tokens),
    });
    let files = [
        ("plan.json", &plan.to_string()),
        ("source.txt", &job.source.text),
        ("plain.js", &rewritten.plain),
        ("guarded.js", &rewritten.guarded),
    ];
    scripting::write_files(job.folder, &files.map(|(name, text)| (name, text.as_str())))?;
    let (program, runtime) = (&job.toolchain.program, runtime(job)?);
    scripting::outcome(&job.tools.run(&node(program).arg(runtime.join("check.js")), job.folder)?)?;

    let mut command = Command::new(program)
        .arg(format!("--stack-size={STACK_KIB}"))
        .arg("--max-old-space-size={memory_mib}")
        .arg("--max-semi-space-size={young_mib}")
        .args(&job.overrides.flags)
        .args([&runtime.join("start.js"), job.folder])
        .env("UV_USE_IO_URING", "0")
        .env("NODE_NO_WARNINGS", "1")
        .reading(program)
        .reading(runtime);
    // A Node outside the system's folders keeps its shared libraries and OpenSSL's settings beside `bin`.
    let prefix = program.ancestors().nth(2).into_iter();
    command.readable.extend(
        prefix.flat_map(|prefix| [prefix.join("lib"), prefix.join("ssl")]).filter(|path| path.is_dir()),
    );
    command.start_up = Duration::from_millis(150);
    Ok(Runnable { command })
}
