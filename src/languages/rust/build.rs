//! Finds rustc, and runs it.

use std::fs;
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::crate_root::{self, Placement};
use super::diagnostics::Errors;
use super::outline::File;
use super::{crates, driver, local_files};
use crate::languages::build::write_runtime;
use crate::languages::members::checked_members;
use crate::languages::{
    BuildError, Entry, Job, Probe, Target, Toolchain, ToolchainError, find_program, lexer,
};
use crate::system::{Command, process};

static RUNTIME: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/languages/rust/runtime");

/// The minor version that the runtime needs.
const OLDEST: u32 = 70;

/// The fact that the C library can be linked statically.
const STATIC_LIBC: &str = "static libc";

const PROGRAM: &str = "solution";

/// The folder in which the user's files are compiled.
const TREE: &str = "tree";

/// Each edition, in the order to try them, with the minor version that it needs.
const EDITIONS: [(&str, u32); 4] = [("2021", 56), ("2024", 85), ("2018", 31), ("2015", 0)];

/// From this many functions of one shape, a file is taken for one whose functions are judged in turn.
const MIN_SIBLINGS: usize = 3;

pub fn probe(probe: &Probe) -> Result<Toolchain, ToolchainError> {
    let found = probe.program(&["rustc"])?;
    let sysroot = probe.ask(&Command::new(&found).args(["--print", "sysroot"]))?;
    let sysroot = Path::new(sysroot.lines().next().unwrap_or_default());
    // rustup's proxy costs time at each start, and chooses a toolchain by the current folder.
    let program = Some(sysroot.join("bin/rustc")).filter(|real| real.is_file()).unwrap_or(found);
    let version = probe.ask(&Command::new(&program).arg("--version"))?;
    let mut toolchain = Toolchain::new(program, &version, ".", OLDEST)
        .map_err(|old| ToolchainError(format!("{old}; 1.{OLDEST} or later is needed")))?;
    let toolchains = sysroot.parent().filter(|folder| folder.ends_with("toolchains"));
    toolchain.watched.extend(toolchains.map(|folder| folder.with_file_name("overrides.toml")));
    // The linker answers with the bare name when it has no such file.
    let libc =
        find_program("cc").and_then(|cc| probe.ask(&Command::new(cc).arg("-print-file-name=libc.a")).ok());
    let libc = libc.filter(|path| cfg!(target_os = "linux") && path.starts_with('/'));
    toolchain.facts.extend(libc.map(|path| (STATIC_LIBC.to_owned(), path)));
    Ok(toolchain)
}

pub fn build(job: &Job) -> Result<Command, BuildError> {
    let (file, local_files) = (File::read(&job.source.text), local_files::find(job.source));
    let may_share = local_files.is_empty() && !job.for_debugger;
    let mut command = match may_share.then(|| build_with_siblings(job, &file)).flatten() {
        Some(command) => command,
        None => {
            build_in_tree(job, &file, &local_files, &[])?;
            Command::new(job.folder.join(PROGRAM))
        }
    };
    if job.debug {
        command = command.env("RUST_LIB_BACKTRACE", "1");
    }
    Ok(command.env("RUST_MIN_STACK", process::STACK_BYTES.to_string()))
}

/// Builds one program for all functions of the entry's shape, such as a problem's mistakes, and
/// chooses among them by its argument. A failure is left for the plain build to report.
fn build_with_siblings(job: &Job, file: &File) -> Option<Command> {
    let Target::Driver { interface, entry: Entry::Function(function), reply } = job.target else {
        return None;
    };
    let siblings = Some(file.siblings(function)).filter(|siblings| siblings.len() >= MIN_SIBLINGS)?;
    let choice = siblings.iter().position(|sibling| *sibling == function.symbol)?;
    let contents =
        (&job.source.name, &job.source.text, &function.owners, &siblings, interface, reply, job.debug);
    let name = format!("functions {}", blake3::hash(format!("{contents:?}").as_bytes()));
    let make = |folder: &Path| build_in_tree(&Job { folder, ..*job }, file, &[], &siblings);
    let folder = job.tools.shared(&name, &make).ok()?;
    Some(Command::new(folder.join(PROGRAM)).arg(choice.to_string()).reading(folder))
}

fn build_in_tree(
    job: &Job,
    file: &File,
    local_files: &[PathBuf],
    siblings: &[&str],
) -> Result<(), BuildError> {
    // The user's files are copied under their whole paths, so that those between them still hold.
    let tree = job.folder.join(TREE);
    let copy_of = |path: &Path| {
        tree.join(path.components().filter(|part| *part != Component::RootDir).collect::<PathBuf>())
    };
    let folder = copy_of(job.source.folder().unwrap_or(Path::new("/")));
    fs::create_dir_all(&folder)?;
    let mut texts = Vec::new();
    for path in local_files {
        let (copy, bytes) = (copy_of(path), fs::read(path)?);
        if let Some(parent) = copy.parent().filter(|parent| stays_inside(parent, &tree)) {
            fs::create_dir_all(parent)?;
            fs::write(&copy, &bytes)?;
        }
        texts.extend(String::from_utf8(bytes));
    }
    let others: Vec<_> = texts.iter().map(|text| File::read(text)).collect();
    let built = compile(job, &folder, file, &others, siblings);
    fs::remove_dir_all(&tree)?;
    built
}

/// Whether no `..` of `path` leads out of `tree`.
fn stays_inside(path: &Path, tree: &Path) -> bool {
    let step = |depth: usize, part| {
        if part == Component::ParentDir { depth.checked_sub(1) } else { Some(depth + 1) }
    };
    path.strip_prefix(tree).is_ok_and(|inside| inside.components().try_fold(0, step).is_some())
}

fn compile(
    job: &Job,
    folder: &Path,
    file: &File,
    others: &[File],
    siblings: &[&str],
) -> Result<(), BuildError> {
    let source = job.source;
    let driver_path = job.folder.join("driver.rs");
    let (mut placement, called) = (None, checked_members(job)?);
    if let Some(entry) = job.entry() {
        let files: Vec<_> = std::iter::once(file).chain(others).collect();
        fs::write(&driver_path, driver::driver(&files, entry, &called, siblings)?)?;
        let located = called.iter().find_map(|member| file.locate(member.function?));
        let modules = located.map_or(&[][..], |own| &own.modules);
        placement = Some(Placement { modules, driver: Some(&driver_path), table: job.reply().table });
    }
    let root = folder.join(&source.name);
    let write_root = |taken: &[&str]| -> Result<(), BuildError> {
        let taken = [taken, if crates::is_named(job, "rand") { &["rand"] } else { &[] }].concat();
        Ok(fs::write(&root, crate_root::assemble(&source.text, file, others, &taken, placement.as_ref())?)?)
    };
    write_root(&[])?;

    // Most files use no crate, and must not wait for any to be downloaded or built.
    let mut command = rustc(job, file, folder)?;
    let wants_crates = |errors: &Errors| errors.unresolved().iter().any(|name| crates::is_named(job, name));
    let mut failure = compile_in_some_edition(job, &command, folder, &wants_crates)?;
    if failure.as_ref().is_some_and(|(errors, _)| wants_crates(errors)) {
        command = command.args(crates::flags(job)?);
        let is_ambiguous = |errors: &Errors| !errors.ambiguous().is_empty();
        failure = compile_in_some_edition(job, &command, folder, &is_ambiguous)?;
        // After `use itertools::*`, the prelude's `max` must give way.
        if let Some((errors, _)) = failure.as_ref().filter(|(errors, _)| is_ambiguous(errors)) {
            write_root(&errors.ambiguous())?;
            failure = compile_in_some_edition(job, &command, folder, &|_| false)?;
        }
    }
    let Some((mut errors, edition)) = failure else { return Ok(()) };
    if errors.may_quote_additions() {
        // A file that is cut off runs on into what was appended. Alone, it fails in its own words.
        fs::write(&root, &source.text)?;
        let command = command.args(["--crate-type=lib", "--emit=metadata"]);
        errors = attempt(job, &command, edition, folder)?.filter(Errors::is_syntax).unwrap_or(errors);
    }
    Err(errors.build_error(job, &called))
}

/// Nothing on success, or else the first errors for which `is_final` holds, or those of the edition that gives the fewest.
fn compile_in_some_edition(
    job: &Job,
    command: &Command,
    folder: &Path,
    is_final: &dyn Fn(&Errors) -> bool,
) -> Result<Option<(Errors, Option<&'static str>)>, BuildError> {
    let mut editions: Vec<_> = EDITIONS
        .iter()
        .filter(|(_, since)| job.toolchain.release >= *since)
        .map(|(year, _)| Some(*year))
        .collect();
    if job.overrides.flags.iter().any(|flag| flag.starts_with("--edition")) {
        editions = vec![None];
    }
    let mut failures = Vec::new();
    for edition in editions {
        let Some(errors) = attempt(job, command, edition, folder)? else { return Ok(None) };
        if is_final(&errors) {
            return Ok(Some((errors, edition)));
        }
        failures.push((errors, edition));
    }
    // The old editions stop early on newer syntax, so their few errors mean nothing.
    failures.truncate(2);
    Ok(failures.into_iter().min_by_key(|(errors, _)| errors.count()))
}

fn attempt(
    job: &Job,
    command: &Command,
    edition: Option<&str>,
    folder: &Path,
) -> Result<Option<Errors>, BuildError> {
    let command = command.clone().args(edition.map(|year| format!("--edition={year}")));
    Ok(job.errors_of(&command, folder)?.as_deref().map(Errors::read))
}

fn rustc(job: &Job, file: &File, folder: &Path) -> Result<Command, BuildError> {
    let runtime = job.tools.shared("Rust runtime", &|folder| build_runtime(job, folder))?;
    let mut command = Command::new(&job.toolchain.program)
        .args(["--crate-name=solution", "--error-format=json", "--cap-lints=allow", "-Ccodegen-units=1"])
        .args(["--cfg=ONLINE_JUDGE", "--cfg=online_judge"])
        .arg(format!("--extern=judge_runtime={}", runtime.join("libjudge_runtime.rlib").display()))
        .arg("-o")
        .arg(job.folder.join(PROGRAM));
    command = if job.for_debugger {
        // Overflow wraps, as it does when the file is judged.
        let checks = if job.debug { "on" } else { "off" };
        command
            .args(["-Copt-level=0", "-Cdebuginfo=2", &format!("-Cdebug-assertions={checks}")])
            .arg(format!("--remap-path-prefix={}=/", job.folder.join(TREE).display()))
    } else if job.debug {
        command
            .args(["-Copt-level=1", "-Cdebug-assertions", "-Coverflow-checks", "-Cdebuginfo=1"])
            .arg(format!("--remap-path-prefix={}=", folder.display()))
    } else {
        command.args(["-Copt-level=2", "-Cstrip=symbols"])
    };
    if matches!(job.target, Target::Program) && job.toolchain.facts.contains_key(STATIC_LIBC) {
        // A program starts once a case, and a static one starts sooner.
        command = command.arg("-Ctarget-feature=+crt-static");
    }
    if cfg!(target_os = "macos") {
        command = command.arg(format!("-Clink-arg=-Wl,-stack_size,{:#x}", process::STACK_BYTES));
    }
    if lexer::contains(&file.tokens, &["!", "[", "feature"]) {
        command = command.env("RUSTC_BOOTSTRAP", "1");
    }
    let name = &job.source.name;
    let is_option = name.starts_with(['-', '@']);
    Ok(command.args(&job.overrides.flags).arg(if is_option { format!("./{name}") } else { name.clone() }))
}

fn build_runtime(job: &Job, folder: &Path) -> Result<(), BuildError> {
    write_runtime(folder, &RUNTIME)?;
    let command = Command::new(&job.toolchain.program)
        .args(["--edition=2021", "--crate-type=rlib", "--crate-name=judge_runtime", "--cap-lints=allow"])
        .arg("-Copt-level=2")
        .arg(folder.join("lib.rs"));
    job.compile(&command, folder)
}
