//! Java: only the user's file is compiled, and one precompiled driver calls it by reflection.

mod build;
mod diagnostics;
mod outline;
mod runtime;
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

/// The release that the runtime needs.
const OLDEST: u32 = 11;

pub struct Java;

impl Language for Java {
    fn descriptor(&self) -> &Descriptor {
        &Descriptor {
            name: "java",
            extensions: &["java"],
            programs: &["javac"],
            install: "Install a JDK, 11 or later, such as Debian's default-jdk or Homebrew's openjdk.",
            time_factor: 2.0,
            memory_allowance: 96 << 20,
            line_comment: "//",
        }
    }

    /// The toolchain's program is the `java` of the JDK that `javac` belongs to.
    fn probe(&self, overrides: &Overrides) -> Result<Toolchain, ToolchainError> {
        let found = overrides.candidates(&["javac"])?.remove(0);
        let prefix = if found.ends_with("java") { "" } else { "-J" };
        let answer = ask(&Command::new(&found)
            .arg(format!("{prefix}-XshowSettings:properties"))
            .arg(format!("{prefix}-version")))?;
        let property = |name: &str| {
            let value = answer.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
            value.ok_or_else(|| ToolchainError(format!("{} does not tell its {name}", found.display())))
        };
        let version = format!("Java {}", property("java.runtime.version")?);
        if release(&version) < OLDEST {
            return Err(ToolchainError(format!("{version} is too old")));
        }
        let tools = Path::new(property("java.home")?).join("bin");
        if !tools.join("javac").is_file() {
            return Err(ToolchainError(format!("{} has no `javac`", tools.display())));
        }
        Ok(Toolchain { program: tools.join("java"), version, ..Toolchain::default() })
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
        stderr.contains("Exception in thread ")
    }

    fn report_openings(&self) -> &[&str] {
        &["Exception in thread \""]
    }

    fn starter(&self, interface: &Interface) -> anyhow::Result<String> {
        starter::starter(interface)
    }
}

/// The 17 of `Java 17.0.15+6`.
fn release(version: &str) -> u32 {
    version.split(|c: char| !c.is_ascii_digit()).find_map(|number| number.parse().ok()).unwrap_or(0)
}
