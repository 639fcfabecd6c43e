//! C, through GCC or Clang.

mod build;
mod driver;
mod outline;
mod starter;

use std::path::PathBuf;

use super::c_family::probe::{Requirements, probe};
use super::c_family::{crash, files};
use super::{
    BuildError, Crash, Descriptor, Job, Language, Outline, Runnable, Settings, Source, Toolchain,
    ToolchainError,
};
use crate::value::Interface;

pub struct C;

#[rustfmt::skip]
const PROGRAMS: &[&str] = &[
    "gcc", "clang", "gcc-16", "gcc-15", "gcc-14", "gcc-13", "gcc-12", "gcc-11", "gcc-10", "clang-22",
    "clang-21", "clang-20", "clang-19", "clang-18", "clang-17", "clang-16", "clang-15", "clang-14", "cc",
];

static DESCRIPTOR: Descriptor = Descriptor {
    name: "c",
    extensions: &["c"],
    programs: PROGRAMS,
    install: "Install gcc or clang: `apt install gcc`, or `xcode-select --install` on macOS.",
    time_factor: 1.0,
    memory_allowance: 0,
    line_comment: "//",
};

// C23 rejects habits that sites accept, such as `int compare()`, so it is only a second try.
const REQUIREMENTS: Requirements = Requirements {
    programs: PROGRAMS,
    language: "c",
    standards: &["gnu17", "gnu11"],
    feature: None,
    trial: "#include <stdio.h>\nint main(void) { return puts(\"\"); }",
};

impl Language for C {
    fn descriptor(&self) -> &Descriptor {
        &DESCRIPTOR
    }

    fn probe(&self, settings: &Settings) -> Result<Toolchain, ToolchainError> {
        probe(settings, &REQUIREMENTS)
    }

    fn outline(&self, text: &str) -> Outline {
        outline::outline(text)
    }

    fn local_files(&self, source: &Source, settings: &Settings) -> Vec<PathBuf> {
        files::local_files(source, settings)
    }

    fn build(&self, job: &Job) -> Result<Runnable, BuildError> {
        build::build(job)
    }

    fn explain_crash(&self, stderr: &str, source: &Source) -> Crash {
        crash::explain(stderr, source)
    }

    fn tells_of_crash(&self, stderr: &str) -> bool {
        crash::is_reported(stderr)
    }

    fn without_crash_report(&self, prints: &[u8]) -> Vec<u8> {
        crash::without_report(prints)
    }

    fn starter(&self, interface: &Interface) -> anyhow::Result<String> {
        starter::starter(interface)
    }
}
