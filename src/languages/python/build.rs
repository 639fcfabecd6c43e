//! Has the interpreter compile a file into a plan, which the runtime then follows.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::{lines, probe, types};
use crate::languages::scripting::{self, Call, runtime_files};
use crate::languages::{BuildError, Job, Runnable, Source};
use crate::system::process::Command;

const RUNTIME: &[(&str, &str)] = runtime_files![
    "judge_build.py",
    "judge_start.py",
    "_judge/__init__.py",
    "_judge/decode.py",
    "_judge/driver.py",
    "_judge/encode.py",
    "_judge/errors.py",
    "_judge/garbage.py",
    "_judge/install.py",
    "_judge/launch.py",
    "_judge/nodes.py",
    "_judge/prelude.py",
    "_judge/prepare.py",
    "_judge/stack.py",
    "_judge/statements.py",
    "sortedcontainers/__init__.py",
    "sortedcontainers/sorteddict.py",
    "sortedcontainers/sortedlist.py",
    "sortedcontainers/sortedset.py",
];

pub fn build(job: &Job) -> Result<Runnable, BuildError> {
    // Importing `site` would take longer than all the rest of a start.
    let python = Command::new(&job.toolchain.program).args(["-S", "-X", "utf8"]);
    let tool = python.clone().args(["-E", "-W", "ignore"]);
    let runtime = job.tools.shared("Python runtime", &|folder| {
        scripting::write_files(folder, RUNTIME)?;
        scripting::outcome(&job.tools.run(&tool.clone().args(["-m", "_judge.install"]), folder)?)
    })?;

    let local = job.folder.join("local");
    fs::create_dir(&local)?;
    for module in local_modules(job.source) {
        fs::copy(&module, local.join(module.file_name().unwrap_or_default()))?;
    }
    let installed: Vec<_> = probe::folders(job.toolchain, "libraries").collect();
    let description = json!({
        "name": job.source.name,
        "call": Call::new(job.target, types::containers),
        "libraries": ([&[&*local.to_string_lossy()], &installed[..]].concat()),
    });
    scripting::write_files(
        job.folder,
        &[("job.json", &description.to_string()), ("source.txt", &job.source.text)],
    )?;
    scripting::outcome(&job.tools.run(&tool.arg(runtime.join("judge_build.py")), job.folder)?)?;

    let mut command = (python.arg("-B").args(&job.overrides.flags))
        .args([&runtime.join("judge_start.py"), job.folder])
        .env("PYTHONHASHSEED", "0")
        .env("OPENBLAS_NUM_THREADS", "1")
        .reading(&job.toolchain.program)
        .reading(runtime);
    command.readable.extend(probe::folders(job.toolchain, "readable").chain(installed).map(PathBuf::from));
    command.start_up = std::time::Duration::from_millis(50);
    Ok(Runnable { command })
}

/// The files beside `source` that it imports, at any depth. The standard library wins over them.
pub fn local_modules(source: &Source) -> Vec<PathBuf> {
    let Some(folder) = source.path.as_deref().and_then(Path::parent) else { return Vec::new() };
    let (mut found, mut unread) = (Vec::new(), vec![source.text.clone()]);
    while let Some(text) = unread.pop() {
        for module in lines::imported_modules(&text) {
            let path = folder.join(module).with_extension("py");
            if path.is_file() && !found.contains(&path) {
                unread.extend(fs::read_to_string(&path));
                found.push(path);
            }
        }
    }
    found
}
