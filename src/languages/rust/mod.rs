//! Rust: the user's file is the crate's root, with a prelude and a driver appended to it.

mod build;
mod crate_root;
mod diagnostics;
mod driver;
mod outline;
mod starter;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use super::toolchain::ask;
use super::{
    BuildError, Crash, Descriptor, Job, Language, Outline, Overrides, Runnable, Source, Toolchain,
    ToolchainError, find_program,
};
use crate::model::value::Interface;
use crate::system::process::Command;

/// The minor version that the runtime needs.
const OLDEST: u32 = 70;

/// The fact that the C library can be linked statically.
const STATIC_LIBC: &str = "static libc";

pub struct Rust;

impl Language for Rust {
    fn descriptor(&self) -> &Descriptor {
        &Descriptor {
            name: "rust",
            extensions: &["rs"],
            programs: &["rustc", "cc"],
            install: "Install Rust with rustup (https://rustup.rs).",
            time_factor: 1.0,
            memory_allowance: 8 << 20,
            line_comment: "//",
        }
    }

    fn probe(&self, overrides: &Overrides) -> Result<Toolchain, ToolchainError> {
        let found = overrides.candidates(&["rustc"])?.remove(0);
        let sysroot = ask(&Command::new(&found).args(["--print", "sysroot"]))?;
        let sysroot = Path::new(sysroot.lines().next().unwrap_or_default());
        // rustup's proxy costs time at each start, and chooses a toolchain by the current folder.
        let program = Some(sysroot.join("bin/rustc")).filter(|real| real.is_file()).unwrap_or(found);
        let version = ask(&Command::new(&program).arg("--version"))?;
        if minor_version(&version) < OLDEST {
            return Err(ToolchainError(format!("{version} is too old; 1.{OLDEST} or later is needed")));
        }
        let toolchains = sysroot.parent().filter(|folder| folder.ends_with("toolchains"));
        let watched = toolchains.map(|folder| folder.with_file_name("overrides.toml")).into_iter().collect();
        let facts = static_libc().map(|path| (STATIC_LIBC.to_owned(), path)).into_iter().collect();
        Ok(Toolchain { libraries: Vec::new(), program, version, facts, watched })
    }

    fn outline(&self, text: &str) -> Outline {
        outline::File::read(text).outline()
    }

    fn local_files(&self, source: &Source, _settings: &Overrides) -> Vec<PathBuf> {
        crate_root::local_files(source)
    }

    fn build(&self, job: &Job) -> Result<Runnable, BuildError> {
        build::build(job)
    }

    fn explain_crash(&self, stderr: &str, _source: &Source) -> Crash {
        diagnostics::explain_crash(stderr)
    }

    fn report_openings(&self) -> &[&str] {
        &["\nthread '", "memory allocation of "]
    }

    fn starter(&self, interface: &Interface) -> anyhow::Result<String> {
        starter::starter(interface)
    }
}

/// The linker answers with the bare name when it has no such file.
fn static_libc() -> Option<String> {
    let answer = ask(&Command::new(find_program("cc")?).arg("-print-file-name=libc.a")).ok()?;
    (cfg!(target_os = "linux") && answer.starts_with('/')).then_some(answer)
}

/// The 95 of `rustc 1.95.0`.
fn minor_version(version: &str) -> u32 {
    version.split('.').nth(1).and_then(|minor| minor.parse().ok()).unwrap_or(0)
}
