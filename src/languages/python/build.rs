//! Finds the real interpreter, past any shim, and has it compile a file into a plan, which the runtime then follows.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use include_dir::{Dir, include_dir};
use serde_json::json;

use super::{libraries, lines, types};
use crate::languages::build::{reachable_files, write_files, write_runtime};
use crate::languages::libraries::for_runtime;
use crate::languages::scripting::{self, Call};
use crate::languages::{BuildError, Job, Probe, Source, Toolchain, ToolchainError};
use crate::system::Command;

static RUNTIME: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/python/runtime");

/// The user's usual Python comes first, since it has their libraries.
pub const PROGRAMS: &[&str] =
    &["python3", "python", "python3.14", "python3.13", "python3.12", "python3.11", "python3.10", "python3.9"];
/// 3.9, as `probe.py` numbers it.
const OLDEST: u32 = 309;

/// Numeric libraries start a thread for each core unless these say otherwise, and every thread's time counts.
const THREAD_COUNTS: [&str; 5] = [
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMBA_NUM_THREADS",
];

/// What a program gets on top of its limit: for the interpreter to start, and to import installed packages.
const START_UP: Duration = Duration::from_millis(50);
const IMPORTS: Duration = Duration::from_millis(500);

pub fn probe(probe: &Probe, programs: &[&str]) -> Result<Toolchain, ToolchainError> {
    probe.first_working(programs, |program| {
        let script = Command::new(program).args(["-E", "-c", include_str!("probe.py")]);
        scripting::toolchain(probe, &script, "a Python interpreter", OLDEST)
    })
}

/// Importing `site` would take longer than all the rest of a start.
fn python(job: &Job) -> Command {
    Command::new(&job.toolchain.program).args(["-S", "-X", "utf8"])
}

/// The interpreter for a step of the judge's own.
pub fn tool(job: &Job) -> Command {
    python(job).args(["-E", "-W", "ignore"])
}

pub fn runtime(job: &Job) -> Result<PathBuf, BuildError> {
    job.tools.shared("Python runtime", &|folder| {
        write_runtime(folder, &RUNTIME)?;
        scripting::run_step(job, &tool(job).args(["-m", "_judge.install"]), folder)
    })
}

pub fn build(job: &Job) -> Result<Command, BuildError> {
    let runtime = runtime(job)?;
    let local = job.folder.join("local");
    fs::create_dir(&local)?;
    for module in local_modules(job.source) {
        fs::copy(&module, local.join(module.file_name().unwrap_or_default()))?;
    }
    let installed: Vec<_> = job.toolchain.fact("libraries").lines().collect();
    let description = json!({
        "name": job.file_name(),
        "for_debugger": job.for_debugger,
        "call": Call::new(job, types::containers),
        "libraries": for_runtime(job),
        "local": local.to_string_lossy(),
        "installed": installed,
        "advice": libraries::advice(job),
    });
    write_files(job.folder, &[("job.json", &description.to_string()), ("source.txt", &job.source.text)])?;
    scripting::run_step(job, &tool(job).arg(runtime.join("judge_build.py")), job.folder)?;

    let mut command = (python(job).arg("-B").args(&job.overrides.flags))
        .args([&runtime.join("judge_start.py"), job.folder])
        .env("PYTHONHASHSEED", "0")
        // PyPy sizes its young generation by the CPU's cache, and lets garbage grow by the machine's memory.
        .env("PYPY_GC_NURSERY", "4MB")
        .env("PYPY_GC_MAX_DELTA", "64MB")
        .reading(&job.toolchain.program)
        .reading(runtime);
    command.readable.extend(job.toolchain.fact("readable").lines().chain(installed).map(PathBuf::from));
    command.readable.extend(job.toolchain.libraries.iter().filter_map(|library| library.place.clone()));
    command.environment.extend(THREAD_COUNTS.map(|name| (name.into(), "1".into())));
    command.start_up =
        if job.folder.join("imports-packages").exists() { START_UP + IMPORTS } else { START_UP };
    Ok(command)
}

/// The files beside `source` that it imports, at any depth. The standard library wins over them.
pub fn local_modules(source: &Source) -> Vec<PathBuf> {
    let Some(folder) = source.folder() else { return Vec::new() };
    let imported = |text: &str| {
        lines::imported_modules(text).iter().map(|module| folder.join(module).with_extension("py")).collect()
    };
    reachable_files(imported(&source.text), |path| imported(&fs::read_to_string(path).unwrap_or_default()))
}
