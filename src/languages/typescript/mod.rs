//! TypeScript, which runs as JavaScript once its types are gone. See `docs/languages/typescript.md`.

mod convert;

use super::javascript::{self, JavaScript};
use super::starter::{Spelling, render_starter};
use super::{
    BuildError, Crash, Descriptor, Job, Language, Outline, Overrides, Runnable, Source, Toolchain,
    ToolchainError, scripting,
};
use crate::model::value::{Interface, Type};

pub struct TypeScript;

impl Language for TypeScript {
    fn descriptor(&self) -> &Descriptor {
        &Descriptor {
            name: "typescript",
            extensions: &["ts", "mts", "cts"],
            programs: &["node", "nodejs", "esbuild", "tsc"],
            install: "Install Node 22.13 or later, or Node 18 or later and esbuild (`npm install -g esbuild`).",
            ..javascript::DESCRIPTOR
        }
    }

    fn probe(&self, overrides: &Overrides) -> Result<Toolchain, ToolchainError> {
        convert::add_converters(javascript::probe(overrides)?)
    }

    fn outline(&self, text: &str) -> Outline {
        JavaScript.outline(text)
    }

    fn build(&self, job: &Job) -> Result<Runnable, BuildError> {
        javascript::finish(job, &convert::to_javascript(job)?)
    }

    fn explain_crash(&self, stderr: &str, source: &Source) -> Crash {
        JavaScript.explain_crash(stderr, source)
    }

    fn tells_of_crash(&self, stderr: &str) -> bool {
        scripting::tells_of_crash(stderr)
    }

    fn report_openings(&self) -> &[&str] {
        scripting::REPORT_OPENINGS
    }

    fn starter(&self, interface: &Interface) -> anyhow::Result<String> {
        let type_name = |ty: &Type| javascript::spell(ty, "string", " | null");
        let spelling = Spelling { keywords: javascript::KEYWORDS, type_name, name: str::to_owned };
        render_starter(include_str!("starter.ts.j2"), interface, &spelling)
    }
}
