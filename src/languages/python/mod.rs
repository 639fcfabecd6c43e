//! Python. See `docs/languages/python.md`.

mod build;
mod lines;
mod outline;
mod probe;
mod types;

use std::path::PathBuf;

use super::starter::{Spelling, render_starter};
use super::{
    BuildError, Crash, Descriptor, Job, Language, Outline, Overrides, Runnable, Source, Toolchain,
    ToolchainError, scripting,
};
use crate::model::value::Interface;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else \
    except finally for from global if import in is lambda nonlocal not or pass raise return self try while \
    with yield";

pub struct Python;

impl Language for Python {
    fn descriptor(&self) -> &Descriptor {
        &Descriptor {
            name: "python",
            extensions: &["py", "py3"],
            programs: probe::PROGRAMS,
            install: "Install Python 3.9 or later, as with `apt install python3` or `brew install python`.",
            time_factor: 5.0,
            memory_allowance: 64 << 20,
            line_comment: "#",
        }
    }

    fn probe(&self, overrides: &Overrides) -> Result<Toolchain, ToolchainError> {
        probe::probe(overrides)
    }

    fn outline(&self, text: &str) -> Outline {
        outline::outline(text)
    }

    fn local_files(&self, source: &Source, _: &Overrides) -> Vec<PathBuf> {
        build::local_modules(source)
    }

    fn build(&self, job: &Job) -> Result<Runnable, BuildError> {
        build::build(job)
    }

    fn explain_crash(&self, stderr: &str, _: &Source) -> Crash {
        scripting::explain_crash(stderr, &["MemoryError"])
    }

    fn tells_of_crash(&self, stderr: &str) -> bool {
        scripting::tells_of_crash(stderr)
    }

    fn report_openings(&self) -> &[&str] {
        scripting::REPORT_OPENINGS
    }

    fn starter(&self, interface: &Interface) -> anyhow::Result<String> {
        let spelling = Spelling { keywords: KEYWORDS, type_name: types::spell, name: str::to_owned };
        render_starter(include_str!("starter.py.j2"), interface, &spelling)
    }
}
