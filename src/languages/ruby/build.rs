//! Finds the real interpreter, past any shim, and has it check a file and make a plan, which the runtime then follows.

use std::fs;
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde_json::json;

use super::tokens::tokenize;
use crate::languages::build::{reachable_files, write_files, write_runtime};
use crate::languages::libraries::{Search, for_runtime};
use crate::languages::scripting::{self, Call};
use crate::languages::{BuildError, Job, Library, Probe, Source, Toolchain, ToolchainError};
use crate::system::Command;

static RUNTIME: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/ruby/runtime");

pub const PROGRAMS: &[&str] = &["ruby"];
/// 2.6, as `probe.rb` numbers it.
const OLDEST: u32 = 206;

/// Ruby's own frames, of about 110 bytes each, have a stack apart from the machine's.
const FRAME_STACK_BYTES: u64 = 128 << 20;
const THREAD_STACK_BYTES: u64 = 384 << 20;

pub fn probe(probe: &Probe) -> Result<Toolchain, ToolchainError> {
    let program = probe.program(PROGRAMS)?;
    let script = Command::new(program).args(["--disable=rubyopt", "-e", include_str!("probe.rb")]);
    scripting::toolchain(probe, &script, "a Ruby interpreter", OLDEST)
}

pub fn libraries(search: &Search) -> Vec<Library> {
    let roots = search.toolchain.fact("gems").lines().map(|root| Path::new(root).join("gems"));
    let gems = roots.flat_map(|root| root.read_dir().into_iter().flatten().flatten());
    let is_it = |folder: &PathBuf| folder.join("lib/containers/rb_tree_map.rb").is_file();
    let named = gems.filter(|gem| gem.file_name().to_string_lossy().starts_with("algorithms-"));
    let flag = if search.toolchain.fact("owns_gems") == "true" { "" } else { "--user-install " };
    let folder = named.map(|gem| gem.path()).filter(is_it).max();
    vec![Library::new("algorithms", format!("gem install {flag}algorithms"), folder)]
}

/// The runtime loads RubyGems only for a file that needs a gem.
fn ruby(job: &Job) -> Command {
    Command::new(&job.toolchain.program).args(["--disable=gems,rubyopt", "-EUTF-8"])
}

pub fn build(job: &Job) -> Result<Command, BuildError> {
    let runtime = job.tools.shared("Ruby runtime", &|folder| Ok(write_runtime(folder, &RUNTIME)?))?;
    // The copies keep their places, so that `require_relative` finds them.
    let copy_of =
        |path: &Path| job.folder.join("local").join(resolved(path).strip_prefix("/").unwrap_or(path));
    for path in local_files(job.source) {
        write_files(job.folder, &[(copy_of(&path), fs::read(&path)?)])?;
    }
    let path = job.source.path.as_deref().unwrap_or(Path::new("solution.rb"));
    let description = json!({
        "name": job.file_name(),
        "path": if job.for_debugger { path.to_owned() } else { copy_of(path) }.to_string_lossy(),
        "for_debugger": job.for_debugger,
        "call": Call::new(job, |_, _| ()),
        "libraries": for_runtime(job),
    });
    // Ruby reads this as code, in whose strings `#` is special.
    let description = description.to_string().replace('#', r"\u0023");
    write_files(job.folder, &[("job.json", &description), ("source.txt", &job.source.text)])?;
    scripting::run_step(job, &ruby(job).arg("-W0").arg(runtime.join("build.rb")), job.folder)?;

    let mut command = (ruby(job).args(&job.overrides.flags))
        .args([&runtime.join("start.rb"), job.folder])
        .env("RUBY_THREAD_VM_STACK_SIZE", FRAME_STACK_BYTES.to_string())
        .env("RUBY_THREAD_MACHINE_STACK_SIZE", THREAD_STACK_BYTES.to_string())
        .env("GEM_PATH", job.toolchain.fact("gems").replace('\n', ":"))
        .reading(&job.toolchain.program)
        .reading(runtime);
    command.readable.extend(job.toolchain.fact("readable").lines().map(PathBuf::from));
    command.start_up = std::time::Duration::from_millis(50);
    Ok(command)
}

/// The files that `source` requires by a relative path, at any depth.
pub fn local_files(source: &Source) -> Vec<PathBuf> {
    let required = |path: &Path, text: &str| {
        let mut tokens = tokenize(text);
        tokens.retain(|token| !token.is("("));
        let names = tokens.windows(2).filter_map(|pair| {
            let is_relative = |name: &&str| {
                pair[0].is("require_relative") || pair[0].is("require") && name.starts_with('.')
            };
            pair[1].unquoted().filter(is_relative)
        });
        let folder = path.parent().unwrap_or(path);
        names.map(|name| resolved(&folder.join(format!("{}.rb", name.trim_end_matches(".rb"))))).collect()
    };
    let Some(own) = &source.path else { return Vec::new() };
    reachable_files(required(own, &source.text), |path| {
        required(path, &fs::read_to_string(path).unwrap_or_default())
    })
}

/// Without `..`, which Ruby too resolves by the text alone.
fn resolved(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir { _ = resolved.pop() } else { resolved.push(part) }
    }
    resolved
}
