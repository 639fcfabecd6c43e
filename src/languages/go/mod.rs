//! Go: the user's file becomes package `main`, beside a generated `main` that hands its functions to the driver.

mod build;
mod diagnostics;
mod gods;
mod outline;
mod starter;
#[cfg(test)]
mod tests;
mod unit;

use std::path::Path;

use super::toolchain::ask;
use super::{
    BuildError, Crash, Descriptor, Job, Language, Outline, Overrides, Runnable, Source, Toolchain,
    ToolchainError,
};
use crate::model::value::Interface;
use crate::system::process::Command;

/// The minor version that brought `min`, `max` and `slices`.
const OLDEST: u32 = 21;

pub struct Go;

impl Language for Go {
    fn descriptor(&self) -> &Descriptor {
        &Descriptor {
            name: "go",
            extensions: &["go"],
            programs: &["go"],
            install: "Install Go 1.21 or later (https://go.dev/dl), and put its bin folder on PATH.",
            time_factor: 1.5,
            memory_allowance: 32 << 20,
            line_comment: "//",
        }
    }

    fn probe(&self, overrides: &Overrides) -> Result<Toolchain, ToolchainError> {
        let found = overrides.candidates(&["go"])?.remove(0);
        let answer = ask(&go(&found).args(["env", "GOROOT", "GOVERSION"]))?;
        let mut lines = answer.lines();
        let (root, version) =
            (lines.next().unwrap_or_default(), lines.next().unwrap_or("this Go").to_owned());
        if minor_version(&version) < OLDEST {
            return Err(ToolchainError(format!("{version} is too old")));
        }
        let program = Some(Path::new(root).join("bin/go")).filter(|real| real.is_file()).unwrap_or(found);
        Ok(Toolchain { program, version, ..Toolchain::default() })
    }

    fn outline(&self, text: &str) -> Outline {
        outline::File::read(text).outline()
    }

    fn build(&self, job: &Job) -> Result<Runnable, BuildError> {
        build::build(job)
    }

    fn explain_crash(&self, stderr: &str, source: &Source) -> Crash {
        diagnostics::explain_crash(stderr, source)
    }

    fn tells_of_crash(&self, stderr: &str) -> bool {
        stderr.contains("\ngoroutine ")
    }

    fn report_openings(&self) -> &[&str] {
        &["panic: ", "fatal error: ", "runtime: goroutine stack exceeds", "runtime: out of memory"]
    }

    fn starter(&self, interface: &Interface) -> anyhow::Result<String> {
        starter::starter(interface)
    }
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

/// The 22 of `go1.22.3`.
fn minor_version(version: &str) -> u32 {
    let digits =
        version.split_once("go1.").and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next());
    digits.and_then(|minor| minor.parse().ok()).unwrap_or(0)
}
