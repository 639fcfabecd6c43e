//! C++, through GCC or Clang.

mod build;
mod driver;
mod outline;
mod prelude;
mod recursion;
mod starter;

use std::path::PathBuf;

use super::c_family::probe::{Requirements, probe};
use super::c_family::{crash, files};
use super::{
    BuildError, Crash, Descriptor, Job, Language, Outline, Runnable, Settings, Source, Toolchain,
    ToolchainError,
};
use crate::value::Interface;

pub struct Cpp;

/// The toolchain's fact that it has C++23's `this auto`.
const EXPLICIT_THIS: &str = "explicit_this";

#[rustfmt::skip]
const PROGRAMS: &[&str] = &[
    "g++", "clang++", "g++-16", "g++-15", "g++-14", "g++-13", "g++-12", "g++-11", "g++-10", "clang++-22",
    "clang++-21", "clang++-20", "clang++-19", "clang++-18", "clang++-17", "clang++-16", "clang++-15",
    "clang++-14", "c++",
];

static DESCRIPTOR: Descriptor = Descriptor {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    programs: PROGRAMS,
    install: "Install g++ or clang++: `apt install g++`, or `xcode-select --install` on macOS.",
    time_factor: 1.0,
    memory_allowance: 0,
    line_comment: "//",
};

const REQUIREMENTS: Requirements = Requirements {
    programs: PROGRAMS,
    language: "c++",
    standards: &["gnu++2b", "gnu++2a", "gnu++17"],
    feature: Some((EXPLICIT_THIS, "auto itself = [](this auto&& self) {};")),
    trial: include_str!("trial.cpp"),
};

impl Language for Cpp {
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
